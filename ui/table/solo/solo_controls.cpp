#include "ui/table/solo/solo_controls.hpp"

#include "ui/table/solo/odds_words.hpp"

namespace parlour::ui {

SoloControls::SoloControls(QGraphicsItem* parent, const QRectF& place, const Actions& actions)
    : Group(parent, place), next_(new Button(this, {}, Button::brass, {}, Qt::Key_Space, actions.next)) {
    for (std::size_t die = 0; die < rerolls_.size(); ++die) {
        const auto column = static_cast<int>(die);
        rerolls_[die] = new Button(this, {column * 188.0, 76, 180, 46}, Button::wood, {}, Qt::Key_1 + column,
                                   [reroll = actions.reroll, die] { reroll(die); });
    }
    cancel_reroll_ = new Button(this, {}, Button::on_felt, tr("Do not reroll"), 0, actions.cancel_reroll);
    cancel_reroll_->set_key_legend(key_name(Qt::Key_Escape));
    swap_ = new Button(this, {}, Button::wood, tr("Swap"), Qt::Key_3, actions.swap);
    hint_ = new Button(this, {}, Button::on_felt, tr("Hint"), Qt::Key_H, actions.hint);
    take_back_ = new Button(this, {}, Button::on_felt, tr("Take back"), Qt::Key_U, actions.take_back);
    review_ =
        new Button(this, {}, Button::on_felt, tr("Luck or skill? See the odds"), Qt::Key_R, actions.review);
    real_dice_ = new Button(this, {}, Button::on_felt, {}, Qt::Key_D, actions.toggle_real_dice);
}

void SoloControls::name_dice(const DiceLook& dice) {
    for (std::size_t die = 0; die < rerolls_.size(); ++die) {
        rerolls_[die]->set_text(name_of(solo::Reroll{die}, dice));
    }
}

void SoloControls::offer(const Situation& now) {
    const qreal width = box().width();
    const auto show = [](Button* button, bool visible, const QRectF& place) {
        button->setVisible(visible);
        button->place(place);
    };
    next_->place(now.tactics ? QRectF(0, 0, width, 66) : QRectF(0, 10, width, 88));
    const QRectF first_row = now.tactics ? QRectF(0, 76, width, 46) : QRectF(0, 114, width, 48);
    const bool three_abreast = now.deciding && now.can_take_back && !now.contest;
    for (Button* reroll : rerolls_) {
        reroll->setVisible(now.deciding);
    }
    show(swap_, now.deciding, {0, 130, now.contest ? width : (three_abreast ? 112 : 180), 46});
    swap_->setEnabled(now.can_swap);
    show(hint_, now.deciding && !now.contest,
         three_abreast ? QRectF(118, 130, 104, 46) : QRectF(188, 130, 180, 46));
    show(cancel_reroll_, now.rerolling, first_row);
    show(take_back_, now.can_take_back && !now.contest && !now.rerolling,
         now.deciding ? QRectF(228, 130, 140, 46) : first_row);
    show(review_, now.over && !now.contest, first_row);
    show(real_dice_, !now.deciding && !now.over && now.own_dice_allowed,
         now.rerolling || (now.tactics && now.can_take_back) ? QRectF(0, 130, width, 46) : first_row);
    real_dice_->set_text(now.real_dice ? tr("Use the dice on screen") : tr("Use my own dice"));
}

} // namespace parlour::ui
