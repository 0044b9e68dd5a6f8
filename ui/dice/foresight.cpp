#include "ui/dice/foresight.hpp"

#include "ui/input/shortcuts.hpp"

#include <QCursor>
#include <QGraphicsSceneEvent>

namespace parlour::ui {

Foresight::Foresight() {
    setObjectName("foresight");
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
}

void Foresight::present(const dice::Round& round) {
    if (!round.moment().tray.waiting) {
        clear();
        return;
    }
    sight_ = Sight{round};
    plans_ = plans_for(round);
    update();
    Q_EMIT changed();
}

void Foresight::clear() {
    under_pointer_.reset();
    pressed_.reset();
    plans_.clear();
    unsetCursor();
    if (std::exchange(sight_, std::nullopt)) {
        update();
        Q_EMIT changed();
    }
}

void Foresight::look_at(const dice::Plan& plan, bool closely) {
    if (sight_ && (sight_->plan != plan || sight_->closely != closely)) {
        sight_ = Sight{sight_->round, plan, closely};
        update();
        Q_EMIT changed();
    }
}

dice::Plan Foresight::step(int arrow, const dice::Plan& from) const {
    if (!sight_) {
        return from;
    }
    const dice::Round& round = sight_->round;
    const std::size_t die = arrow == shortcut::left || arrow == shortcut::right ? 0 : 1;
    const int direction =
        arrow == shortcut::right || arrow == (counts_upwards() ? shortcut::up : shortcut::down) ? 1 : -1;
    const int sides = round.board().sides.at(die);
    const dice::Dice here = dice::dice_of(round, from);
    // The die goes round, and the other stays as it is if it can.
    return std::ranges::min(plans_, {}, [&](const dice::Plan& plan) {
        const dice::Dice there = dice::dice_of(round, plan);
        const int along = ((direction * (there.at(die) - here.at(die))) + sides) % sides;
        return std::tuple(along == 0, along, std::abs(there.at(1 - die) - here.at(1 - die)));
    });
}

void Foresight::point(const std::optional<dice::Plan>& plan) {
    if (std::exchange(under_pointer_, plan) != plan) {
        plan ? setCursor(Qt::PointingHandCursor) : unsetCursor();
        Q_EMIT pointed(plan);
    }
}

void Foresight::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    point(sight_ ? plan_at(event->pos()) : std::nullopt);
}

void Foresight::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    pressed_ = sight_ ? plan_at(event->pos()) : std::nullopt;
    event->setAccepted(pressed_.has_value());
}

void Foresight::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (const std::optional<dice::Plan> plan = std::exchange(pressed_, std::nullopt);
        plan && plan == plan_at(event->pos())) {
        event->button() == Qt::RightButton ? Q_EMIT turned(*plan) : Q_EMIT taken(*plan);
    }
}

} // namespace parlour::ui
