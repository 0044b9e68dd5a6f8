#include "ui/games/xob/battle_card.hpp"

#include "ui/kit/durations.hpp"

namespace parlour::ui::xob {

BattleCard::BattleCard(QGraphicsItem* parent, QPointF centre)
    : Item(parent, {centre - QPointF(260, 150), QSizeF(520, 300)}) {
    setZValue(theme::card_layer);
    hide();
}

void BattleCard::present(int stake, const DiceLook& look) {
    stake_ = stake;
    look_ = look;
    dice_ = {};
    outcome_.reset();
    setVisible(stake > 0);
    update();
}

void BattleCard::raise(int stake, Motion& motion) {
    motion.wait(duration::turn);
    motion.then([this, stake] { present(stake, look_); });
    motion.during(duration::appear, [this](qreal progress) { setOpacity(progress); });
}

void BattleCard::fight(solo::Dice dice, const rules::BattleFought& battle, Motion& motion) {
    motion.during(duration::flight, [this, dice](qreal progress) {
        dice_ = dice;
        charge_ = std::pow(1 - std::abs((2 * progress) - 1), 2);
        update();
    });
    motion.then([this, battle] {
        outcome_ = battle;
        update();
    });
    motion.wait(duration::read);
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
    draw_art(painter, "xob/art/battle", square_at({middle, 140}, 104 + (30 * charge_)));

    for (const int side : {-1, 1}) {
        const std::size_t die = side < 0 ? 0 : 1;
        const bool beaten = margin * side > 0;
        const qreal x = middle + (side * 134);
        const QRectF place = square_at({x - (side * 76 * charge_), 140}, beaten ? 88 : 112);
        draw_ground_shadow(painter, place.center() + QPointF(4, 22), 140, 110, 0.25);
        draw_die(painter, place, look_[die], dice_[die],
                 QQuaternion::fromAxisAndAngle(0, 0, 1, beaten ? 24.0F * static_cast<float>(side) : 0));
        painter.setOpacity(beaten ? 0.3 : 1);
        draw_line(painter, {x - 114, 204, 228, 34},
                  side < 0 ? tr("Face die higher") : tr("Square die higher"), {26});
        draw_line(painter, {x - 100, 234, 200, 46}, signed_number(-side * stake_),
                  {38, side < 0 ? theme::green : theme::red, true});
        painter.setOpacity(1);
    }
}

} // namespace parlour::ui::xob
