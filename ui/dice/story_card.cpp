#include "ui/dice/story_card.hpp"

#include "ui/dice/marks.hpp"

namespace parlour::ui {

StoryCard::StoryCard(const std::function<void(const dice::Action&)>& choose)
    : Panel(card_ground()), story_(new Label({}, {23, theme::ink, false, left})),
      suspense_(new Label({}, {25, theme::ink, true, left})),
      advice_(new Label({}, {19, theme::soft_ink, false, left})),
      telling_(new Panel({}, column({space(), story_, suspense_, space()}).spaced(6))), weighing_(new Panel) {
    std::vector<Box> rows;
    for (const bool swapped : {false, true}) {
        Label*& words = prospects_.at(swapped ? 1 : 0);
        words = new Label({}, {21, theme::ink, false, left});
        const Box badge = icon(drawn(draw_badge, swapped, QString()), 34);
        auto* prospect = new Hotspot<Panel>(Artist(), row({badge, Box(words).fill()}));
        prospect->setObjectName(swapped ? "swap-prospect" : "keep-prospect");
        prospect->on_click(
            [choose, swapped] { choose(swapped ? dice::Action(dice::Swap{}) : dice::Keep{}); });
        rows.push_back(Box(prospect).grow());
    }
    rows.emplace_back(advice_);
    weighing_->lay(column(rows).spaced(2));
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

void StoryCard::weigh(const std::vector<Decision>& decisions, dice::Dice dice, const QString& tip) {
    show_parts(true);
    prospects_[1]->set_text(dice[0] == dice[1] ? tr("Equal dice cannot be swapped.")
                                               : tr("A number over six cannot be swapped."));
    QStringList chances;
    bool has_tricks = false;
    for (const Decision& decision : decisions) {
        has_tricks = has_tricks || std::holds_alternative<dice::Trick>(decision.action);
        if (decision.outcome.isEmpty() || has_tricks) {
            continue;
        }
        if (std::holds_alternative<dice::Reroll>(decision.action)) {
            chances << tr("%1: %2.").arg(decision.name, decision.outcome);
        } else {
            const bool swapped = std::holds_alternative<dice::Swap>(decision.action);
            prospects_.at(swapped ? 1 : 0)
                ->set_text((swapped ? tr("Swap: %1") : tr("Keep: %1")).arg(decision.outcome));
        }
    }
    QString advice = tip.isEmpty() ? chances.join('\n') : tip;
    if (advice.isEmpty() && has_tricks) {
        advice = tr("The tiles under the dice are tricks. A trick, a swap or a reroll costs a token.");
    }
    advice_->set_text(advice.isEmpty() ? tr("A swap or a reroll costs a token.") : advice);
    advice_->set_emphasis(advice.isEmpty() ? theme::soft_ink : theme::ink, false);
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
