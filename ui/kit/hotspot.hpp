#pragma once

#include "ui/kit/control.hpp"

#include <QCursor>
#include <QGraphicsSceneMouseEvent>

#include <utility>

namespace parlour::ui {

/// A click on the thing itself, for what a button does too. So it has no key, and takes no focus.
/// `Base` is an item.
template <class Base>
class Hotspot : public Base {
public:
    using Base::Base;

    /// With no action it is only looked at.
    void on_click(Callback action) {
        action_ = std::move(action);
        this->setAcceptedMouseButtons(action_ ? Qt::LeftButton : Qt::NoButton);
        action_ ? this->setCursor(Qt::PointingHandCursor) : this->unsetCursor();
    }

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override {
        // A copy, because the action may replace itself.
        if (const Callback action = action_; action && this->box().contains(event->pos())) {
            action();
        }
    }

private:
    Callback action_;
};

} // namespace parlour::ui
