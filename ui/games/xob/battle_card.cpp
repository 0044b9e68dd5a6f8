#include "ui/games/xob/battle_card.hpp"

#include "ui/games/xob/tunes.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::xob {
namespace {

constexpr QSizeF battle_size(520, 400);
constexpr qreal fighter_size = 184;
constexpr qreal fighters_apart = 140;
constexpr qreal fighters_line = 168;

} // namespace

BattleCard::BattleCard(QGraphicsItem* parent, QPointF centre)
    : Item(parent, {centre - (QPointF(battle_size.width(), battle_size.height()) / 2), battle_size}),
      hero_(new Drawing(this, square_at({}, fighter_size), art("xob/art/hero"))),
      monster_(new Drawing(this, square_at({}, fighter_size), {})) {
    setObjectName("battle");
    setZValue(theme::card_layer);
    hero_->setTransformOriginPoint(hero_->box().center());
    hide();
}

QString BattleCard::caption() const {
    const QString battle = tr("Battle for %1").arg(stake_);
    return dice_[0] == 0 ? battle
                         : battle + ". " + tr("You: %1. The monster: %2.").arg(dice_[0]).arg(dice_[1]);
}

void BattleCard::present(int stake, const DiceLook& look, dice::Dice dice) {
    stake_ = stake;
    look_ = look;
    dice_ = dice;
    outcome_.reset();
    monster_->redraw(art(opponent_.isEmpty() ? "xob/art/monster" : opponent_));
    hero_->setRotation(0);
    charge(0);
    setVisible(stake > 0);
    update();
}

void BattleCard::charge(qreal share) {
    const QPointF middle = QPointF(box().center().x(), fighters_line) - hero_->box().center();
    const QPointF apart(between(fighters_apart, 56.0, share), 0);
    hero_->setPos(middle - apart);
    monster_->setPos(middle + apart);
}

void BattleCard::raise(int stake, Motion& motion) {
    motion.wait(duration::hop);
    motion.then([this, stake] { present(stake, look_); });
    cue_sound(*this, xob_tunes::growl, motion);
    motion.during(duration::appear, [this](qreal progress) {
        setOpacity(std::min(1.0, 2 * progress));
        charge(eased(progress, QEasingCurve::OutBack) - 1);
    });
}

void BattleCard::fight(dice::Dice dice, const rules::BattleFought& battle, Motion& motion, Effects& effects) {
    motion.then([this, dice] {
        dice_ = dice;
        update();
    });
    motion.during(duration::beat, [this](qreal progress) { charge(eased(progress, QEasingCurve::InBack)); });
    cue_sound(*this, xob_tunes::clash, motion);
    effects.burst(motion, 0, mapToScene(box().center().x(), fighters_line), {"shell/art/star", 8, 36, 130});
    motion.then([this, battle] {
        outcome_ = battle;
        if (battle.margin > 0 && opponent_.isEmpty()) {
            monster_->redraw(art("xob/art/monster-beaten"));
        }
        update();
    });
    motion.meanwhile(0, duration::beat, [this, battle](qreal progress) {
        charge(1 - eased(progress, QEasingCurve::OutCubic));
        hero_->setRotation(battle.margin < 0 ? -70 * progress : 0);
    });
    motion.meanwhile(0, duration::read, [](qreal) {});
}

void BattleCard::draw(QPainter& painter) const {
    const qreal middle = box().center().x();
    draw_card(painter, box(), 26);
    outline_rounded(painter, inset(box(), 9), 18, QPen(theme::blue, 3));
    const int margin = outcome_ ? outcome_->margin : 0;
    QString headline = tr("Battle for %1 points!").arg(stake_);
    if (outcome_) {
        headline =
            margin == 0 ? tr("A draw") : (margin > 0 ? tr("You win the battle!") : tr("You lose the battle"));
    }
    draw_line(painter, {24, 18, box().width() - 48, 54}, headline,
              {40, margin == 0 ? theme::ink : (margin > 0 ? theme::green : theme::red), true});
    for (const std::size_t die : {0U, 1U}) {
        const qreal side = die == 0 ? -1 : 1;
        draw_die_face(painter, square_at({middle + (side * 48), 300}, 66), look_[die], dice_[die]);
        draw_line(painter, {middle + (side * 166) - 78, 276, 156, 48}, die == 0 ? tr("You") : tr("Monster"),
                  {34, theme::ink, true});
    }
    draw_line(painter, {24, 338, box().width() - 48, 44}, tr("The higher die wins."), {30, theme::soft_ink});
}

} // namespace parlour::ui::xob
