#include "ui/dice/solo_controls.hpp"

#include "ui/dice/odds_words.hpp"

namespace parlour::ui {

SoloControls::SoloControls(const Actions& actions)
    : next_(new Button(Button::brass, {}, shortcut::next, actions.next)),
      rerolls_{new Button(Button::wood, {}, shortcut::first_choice, [reroll = actions.reroll] { reroll(0); }),
               new Button(Button::wood, {}, Qt::Key_2, [reroll = actions.reroll] { reroll(1); })},
      cancel_reroll_(new Button(Button::on_felt, tr("Do not reroll"), 0, actions.cancel_reroll)),
      swap_(new Button(Button::wood, tr("Swap"), Qt::Key_3, actions.swap)),
      hint_(new Button(Button::on_felt, tr("Hint"), Qt::Key_H, actions.hint)),
      take_back_(new Button(Button::on_felt, tr("Take back"), Qt::Key_U, actions.take_back)),
      review_(new Button(Button::on_felt, tr("Luck or skill?"), Qt::Key_R, actions.review)),
      real_dice_(new Button(Button::on_felt, {}, Qt::Key_D, actions.toggle_real_dice)),
      pass_on_(new Button(Button::on_felt, {}, Qt::Key_P, actions.pass_on)),
      concede_(new Button(Button::wood, {}, Qt::Key_A, actions.concede)),
      skip_(new Button(Button::on_felt, tr("Not here? Skip this guest"), Qt::Key_K, actions.skip)) {
    concede_->set_lit(true);
    cancel_reroll_->set_key_legend(key_name(shortcut::back));
    std::vector<Box> others;
    for (Button* button : {rerolls_[0], rerolls_[1], swap_, hint_, take_back_, cancel_reroll_, review_,
                           real_dice_, pass_on_, concede_, skip_}) {
        others.push_back(Box(button).grow());
    }
    // First for Tab, and last on the screen, where it stays put whatever the others do.
    lay(next_);
    lay(column({flow(others).spaced(7), Box(next_).at_least(0, 74)}).spaced(10));
}

void SoloControls::offer(const party::SoloView& view, const DiceLook& dice, const Situation& now) {
    const party::Standing& standing = view.standing;
    const bool deciding = standing.tray.waiting && !now.rerolling && !now.hopeless;
    for (Button* button : {next_, rerolls_[0], rerolls_[1], swap_}) {
        button->set_lit(false);
    }
    next_->set_look(deciding && party::is_keeping_fatal(*view.round) ? Button::alarm : Button::brass);
    skip_->setVisible(view.can_skip);
    concede_->setVisible(now.hopeless);
    concede_->set_text(view.mode.is_competitive() ? tr("Finish now") : tr("Start again"));
    for (std::size_t die = 0; die < rerolls_.size(); ++die) {
        rerolls_[die]->set_text(name_of(dice::Reroll{die}, dice));
        rerolls_[die]->setVisible(deciding);
    }
    swap_->setVisible(deciding);
    swap_->setEnabled(view.round->offers(dice::Swap{}));
    hint_->setVisible(deciding && view.can_hint);
    cancel_reroll_->setVisible(now.rerolling);
    take_back_->setVisible(view.can_take_back && !now.rerolling);
    review_->setVisible(standing.over() && !view.mode.in_contest());
    real_dice_->setVisible(!deciding && !now.hopeless && !standing.over() && !view.mode.is_special());
    real_dice_->set_text(now.real_dice ? tr("Use the dice on screen") : tr("Use my own dice"));
    pass_on_->setVisible(!now.next_guest.isEmpty() && !view.mode.in_contest() && !view.mode.expedition &&
                         (standing.actions == 0 || standing.over()));
    pass_on_->set_text(tr("Pass to %1").arg(now.next_guest));
}

void SoloControls::recommend(const dice::Action& decision) {
    if (const dice::Reroll* reroll = dice::as_rethrow(decision)) {
        rerolls_.at(reroll->die)->set_lit(true);
    } else if (dice::as_trick(decision) == nullptr) {
        (std::holds_alternative<dice::Swap>(decision) ? swap_ : next_)->set_lit(true);
    }
}

} // namespace parlour::ui
