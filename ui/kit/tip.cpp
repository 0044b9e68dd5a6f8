#include "ui/kit/tip.hpp"

namespace parlour::ui {

Tip::Tip() {
    setObjectName("tip");
    setZValue(theme::tip_layer);
    hide();
}

void Tip::point_out(const QString& text, QPointF at) {
    setVisible(!text.isEmpty());
    if (text.isEmpty()) {
        return;
    }
    const QSizeF words = text_size(text, {20}, 320 * text_scale());
    QRectF bubble(at + QPointF(18, 26), words + QSizeF(30, 20));
    bubble.moveRight(std::min(bubble.right(), scene()->width() - 8));
    if (bubble.bottom() > scene()->height() - 8) {
        bubble.moveBottom(at.y() - 16);
    }
    place(bubble);
    set_drawn(text_, text);
}

void Tip::draw(QPainter& painter) const {
    draw_card(painter, box(), 10, theme::ink);
    draw_text(painter, box().adjusted(14, 8, -12, -8), text_, {20, theme::card, false, left});
}

} // namespace parlour::ui
