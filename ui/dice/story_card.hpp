#pragma once

#include "ui/dice/solo_game.hpp"
#include "ui/kit/hotspot.hpp"

namespace parlour::ui {

/// What the last throw did and what hangs on the next, or what the waiting one would do.
class StoryCard : public Panel {
    Q_OBJECT

public:
    explicit StoryCard(const std::function<void(const dice::Action&)>& choose);

    void tell(const QString& story, const QString& suspense = {});
    /// With no `tip`, it says which rerolls could win, or else what decisions cost.
    void weigh(const std::vector<Decision>& decisions, dice::Dice dice, const QString& tip);
    /// Replaces the line under the story or the prospects.
    void advise(const QString& advice, const QColor& colour = theme::green);
    /// While the board is catching up.
    void fade();

private:
    void show_parts(bool weighing);

    Label* story_;
    Label* suspense_;
    /// What keeping would do, and what swapping would.
    std::array<Label*, 2> prospects_{};
    Label* advice_;
    Panel* telling_;
    Panel* weighing_;
};

} // namespace parlour::ui
