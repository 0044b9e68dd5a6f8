#include "ui/table/tip.hpp"

#include <QFontMetricsF>

namespace parlour::ui {

Tip::Tip() : Item(nullptr, {}) {
    setObjectName("tip");
    setZValue(theme::tip_layer);
    hide();
}

void Tip::point_out(const QString& text, QPointF at) {
    setVisible(!text.isEmpty());
    if (text.isEmpty()) {
        return;
    }
    const QSizeF words =
        QFontMetricsF(typeface(20)).boundingRect({0, 0, 320, 400}, Qt::TextWordWrap, text).size();
    QRectF bubble(at + QPointF(18, 26), words + QSizeF(30, 20));
    bubble.moveRight(std::min(bubble.right(), theme::stage.right() - 8));
    if (bubble.bottom() > theme::stage.bottom() - 8) {
        bubble.moveBottom(at.y() - 16);
    }
    place(bubble);
    if (std::exchange(text_, text) != text) {
        update();
    }
}

void Tip::draw(QPainter& painter) const {
    draw_card(painter, box(), 10, theme::ink);
    draw_text(painter, box().adjusted(14, 8, -12, -8), text_, {20, theme::card, false, left});
}

} // namespace parlour::ui
