#pragma once

#include "ui/dice/plan_words.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/kit/hotspot.hpp"

namespace parlour::ui {

/// What the last throw did and what hangs on the next, or what the waiting one would do.
class StoryCard : public Panel {
    Q_OBJECT

public:
    StoryCard();

    void tell(const QString& story, const QString& suspense = {});
    void weigh(const PlanWords& plan, const QString& tip);
    /// Replaces the line under the story or the plan.
    void advise(const QString& advice, const QColor& colour = theme::green);
    /// While the board is catching up.
    void fade();

private:
    void show_parts(bool weighing);

    Label* story_;
    Label* suspense_;
    Label* plan_;
    Label* outcome_;
    Label* outlook_;
    Label* advice_;
    Panel* telling_;
    Panel* weighing_;
};

} // namespace parlour::ui
