#pragma once

#include "ui/solo/solo_game.hpp"

namespace parlour::ui {

/// The mark of keeping, a brass disc, or of swapping, a blue tile. It holds `picture`, or else its own sign.
void draw_badge(QPainter& painter, const QRectF& box, bool swapped, const QString& picture = {});

/// What the last throw did, or what the waiting one would do.
class StoryCard : public Panel {
    Q_OBJECT

public:
    StoryCard();

    void tell(const QString& story);
    void weigh(const std::vector<Prospect>& prospects);
    /// Replaces the line under the prospects.
    void advise(const QString& advice);
    /// While the board is catching up.
    void fade();

private:
    void show_parts(bool weighing);

    Label* story_;
    /// What keeping would do, and what swapping would.
    std::array<Label*, 2> prospects_{};
    Label* advice_;
    Panel* weighing_;
};

} // namespace parlour::ui
