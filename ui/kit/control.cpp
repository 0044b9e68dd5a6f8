#include "ui/kit/control.hpp"

#include <QCursor>
#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {

Control::Control(int key, Callback action) : key_(key), action_(std::move(action)) {
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

QString Control::key_legend() const {
    return key_legend_.isEmpty() ? key_name(key_) : key_legend_;
}

void Control::activate() {
    // A copy, because the action may delete this control.
    if (const Callback action = action_) {
        action();
    }
}

void Control::draw_focus(QPainter& painter, qreal radius) const {
    if (focused_) {
        outline_rounded(painter, inset(box(), -4), radius + 4, QPen(theme::ink, 5.5));
        outline_rounded(painter, inset(box(), -4), radius + 4, QPen(theme::focus, 3.5));
    }
}

void Control::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    set_drawn(pressed_, false);
    if (box().contains(event->pos())) {
        clicked(event->pos());
    }
}

QString key_name(int key) {
    switch (key) {
    case 0: return {};
    case Qt::Key_Space: return Control::tr("Space");
    case Qt::Key_Escape: return Control::tr("Esc");
    case Qt::Key_Return: return Control::tr("Enter");
    case Qt::Key_Backspace: return Control::tr("Backspace");
    case Qt::Key_Left: return "←";
    case Qt::Key_Right: return "→";
    case Qt::Key_Up: return "↑";
    case Qt::Key_Down: return "↓";
    default:
        return key >= Qt::Key_F1 && key <= Qt::Key_F12 ? QString("F%1").arg(key - Qt::Key_F1 + 1)
                                                       : QString(QChar(key));
    }
}

} // namespace parlour::ui
