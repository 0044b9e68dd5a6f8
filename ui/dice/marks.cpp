#include "ui/dice/marks.hpp"

namespace parlour::ui {

void draw_badge(QPainter& painter, const QRectF& box, bool swapped, const QString& picture) {
    const qreal side = box.width();
    const qreal radius = side * (swapped ? 0.2 : 0.5);
    const QColor colour = swapped ? theme::blue : theme::brass;
    fill_rounded(painter, box, radius, colour);
    outline_rounded(painter, box, radius, QPen(theme::ink, 1.6));
    if (!picture.isEmpty()) {
        fill_rounded(painter, inset(box, side * 0.12), radius * 0.76,
                     swapped ? theme::pale_blue : theme::pale_yellow);
        draw_art(painter, picture, inset(box, side * 0.1));
        return;
    }
    painter.save();
    painter.translate(box.center());
    painter.scale(side / 40, side / 40);
    painter.setPen(
        QPen(swapped ? QColor(Qt::white) : theme::ink, 3.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (swapped) {
        for (int arrow = 0; arrow < 2; ++arrow) {
            painter.drawPolyline(QPolygonF({{-11, -5}, {11, -5}, {4, -12}}));
            painter.rotate(180);
        }
    } else {
        painter.drawPolyline(QPolygonF({{-9, 1}, {-3, 8}, {9, -7}}));
    }
    painter.restore();
}

QColor colour_of(dice::Result result) {
    return result == dice::Result::won ? theme::green : theme::red;
}

void draw_verdict(QPainter& painter, const QRectF& box, dice::Result result) {
    if (result == dice::Result::playing) {
        return;
    }
    fill_disc(painter, box.center(), box.width() / 2, Qt::white);
    fill_disc(painter, box.center(), box.width() * 0.43, colour_of(result));
    if (result == dice::Result::won) {
        draw_art(painter, "shell/art/star", inset(box, box.width() * 0.13));
        return;
    }
    const QRectF cross = inset(box, box.width() * 0.34);
    painter.setPen(QPen(Qt::white, box.width() * 0.13, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

} // namespace parlour::ui
