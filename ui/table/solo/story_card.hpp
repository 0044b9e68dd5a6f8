#pragma once

#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// The mark of keeping, a brass disc, or of swapping, a blue tile. It holds `picture`, or else its own sign.
void draw_badge(QPainter& painter, const QRectF& box, bool swapped, const QString& picture = {});

/// What the last throw did, or what the waiting one would do.
class StoryCard : public Item {
    Q_OBJECT

public:
    StoryCard(QGraphicsItem* parent, const QRectF& place);

    void tell(const QString& story);
    void weigh(const std::vector<Prospect>& prospects);
    /// Replaces the line under the prospects.
    void advise(const QString& advice);
    /// While the board is catching up.
    void fade();

protected:
    void draw(QPainter& painter) const override { draw_card(painter, box()); }

private:
    Group* contents_;
    Label* story_;
    Group* prospects_;
    Label* advice_;
};

} // namespace parlour::ui
