#include "ui/dice/story_card.hpp"

#include "ui/dice/marks.hpp"

namespace parlour::ui {

StoryCard::StoryCard()
    : Panel(card_ground()), story_(new Label({}, {23, theme::ink, false, left})),
      suspense_(new Label({}, {25, theme::ink, true, left})),
      plan_(new Label({}, {19, theme::soft_ink, true, left})),
      outcome_(new Label({}, {25, theme::ink, true, left})),
      outlook_(new Label({}, {20, theme::ink, false, left})),
      advice_(new Label({}, {19, theme::soft_ink, false, left})),
      telling_(new Panel({}, column({space(), story_, suspense_, space()}).spaced(6))),
      weighing_(new Panel({}, column({plan_, outcome_, outlook_, space(), advice_}).spaced(3))) {
    lay(stack({telling_, weighing_}).padded(16, 8));
}

void StoryCard::show_parts(bool weighing) {
    telling_->setVisible(!weighing);
    weighing_->setVisible(weighing);
    telling_->setOpacity(1);
    weighing_->setOpacity(1);
}

void StoryCard::tell(const QString& story, const QString& suspense) {
    show_parts(false);
    story_->set_text(story);
    suspense_->set_text(suspense);
    suspense_->set_emphasis(theme::ink, true);
    suspense_->setVisible(!suspense.isEmpty());
}

void StoryCard::weigh(const PlanWords& plan, const QString& tip) {
    show_parts(true);
    plan_->set_text(plan.heading);
    outcome_->set_text(plan.outcome);
    outlook_->set_text(plan.outlook);
    outlook_->setVisible(!plan.outlook.isEmpty());
    advice_->set_text(tip);
    advice_->set_emphasis(theme::soft_ink, false);
}

void StoryCard::fade() {
    telling_->setOpacity(0.35);
    weighing_->setOpacity(0.35);
    // Two turns in a row can have the same story.
    story_->renew();
}

void StoryCard::advise(const QString& advice, const QColor& colour) {
    Label* line = weighing_->isVisible() ? advice_ : suspense_;
    line->set_text(advice);
    line->set_emphasis(colour, true);
    line->show();
}

} // namespace parlour::ui
