#include "ui/dice/marks.hpp"

#include "ui/kit/text.hpp"

namespace parlour::ui {

void draw_cost(QPainter& painter, QPointF centre, qreal size, int tokens) {
    constexpr int most_drawn = 3;
    if (tokens > most_drawn) {
        const PictureText numeral;
        fill_disc(painter, centre, size * 0.62, theme::ink);
        fill_disc(painter, centre, size * 0.54, theme::brass);
        draw_line(painter, square_at(centre, size * 1.1), QString::number(tokens),
                  {qRound(size * 0.9), theme::ink, true});
        return;
    }
    for (int token = 0; token < tokens; ++token) {
        const QPointF place = centre + QPointF((token - ((tokens - 1) / 2.0)) * size * 0.62, 0);
        fill_disc(painter, place, size * 0.52, theme::ink);
        draw_art(painter, "shell/art/token", square_at(place, size));
    }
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
