#include "ui/kit/navigation.hpp"

#include <limits>

namespace parlour::ui {

QList<Control*> controls_in(const QGraphicsItem& parent) {
    QList<Control*> controls;
    for (QGraphicsItem* child : parent.childItems()) {
        if (child->isVisible() && child->isEnabled()) {
            if (auto* control = qobject_cast<Control*>(child->toGraphicsObject())) {
                controls.append(control);
            }
            controls.append(controls_in(*child));
        }
    }
    return controls;
}

Control* control_for_key(const QList<Control*>& controls, Control* focused, int key) {
    const auto owner = [&](int wanted) -> Control* {
        Control* topmost = nullptr;
        for (Control* control : controls) {
            topmost = wanted != 0 && control->key() == wanted ? control : topmost;
        }
        return topmost;
    };
    if (key == Qt::Key_Return) {
        return focused != nullptr ? focused : owner(Qt::Key_Space);
    }
    Control* control = owner(key);
    return control == nullptr && key == Qt::Key_Space ? focused : control;
}

Control* next_in_order(const QList<Control*>& controls, Control* from, int direction) {
    if (controls.isEmpty()) {
        return nullptr;
    }
    if (from == nullptr) {
        return direction > 0 ? controls.first() : controls.last();
    }
    return controls[(controls.indexOf(from) + direction + controls.size()) % controls.size()];
}

Control* nearest_towards(const QList<Control*>& controls, Control* from, int arrow) {
    if (from == nullptr) {
        return controls.value(0);
    }
    const bool sideways = arrow == Qt::Key_Left || arrow == Qt::Key_Right;
    const qreal sign = arrow == Qt::Key_Left || arrow == Qt::Key_Up ? -1 : 1;
    // Turned so that the arrow always points along x.
    const auto place = [&](const Control* control) {
        const QRectF box = control->mapRectToScene(control->box());
        return sideways ? box : QRectF(box.y(), box.x(), box.height(), box.width());
    };
    const QRectF start = place(from);
    Control* best = from;
    qreal least = std::numeric_limits<qreal>::max();
    for (Control* control : controls) {
        const QRectF box = place(control);
        const qreal ahead = sign * (box.center().x() - start.center().x());
        const qreal gap = std::max({0.0, box.top() - start.bottom(), start.top() - box.bottom()});
        const qreal cost = ahead + (gap > 0 ? 400 + (2 * gap) : 0) +
                           (0.05 * std::abs(box.center().y() - start.center().y()));
        // A button on a card, such as its Delete, must not catch an arrow that is meant for the next card.
        const bool on_card = std::ranges::any_of(
            controls, [control](const Control* card) { return card->isAncestorOf(control); });
        if (!on_card && ahead > std::min(start.width(), box.width()) / 2 && cost < least) {
            least = cost;
            best = control;
        }
    }
    return best;
}

} // namespace parlour::ui
