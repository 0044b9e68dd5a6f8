#include "ui/games/soqquadro/look.hpp"

#include <numbers>

namespace parlour::ui::soqquadro {
namespace {

QPolygonF ring_of_points(int count, qreal radius, qreal every_other, qreal turn = 0) {
    QPolygonF points;
    for (int index = 0; index < count; ++index) {
        const qreal angle = (index + turn) * 2 * std::numbers::pi / count;
        points << QPointF(std::sin(angle), -std::cos(angle)) * (index % 2 == 0 ? radius : every_other);
    }
    return points;
}

QPainterPath pawn_head(rules::Colour colour) {
    QPainterPath head;
    switch (colour) {
    case rules::Colour::red: head.addEllipse(QPointF(), 24, 24); break;
    case rules::Colour::blue: head.addRoundedRect(-22, -22, 44, 44, 5, 5); break;
    case rules::Colour::yellow: head.addPolygon(ring_of_points(3, 33, 33).translated(0, 5)); break;
    case rules::Colour::green: head.addPolygon(ring_of_points(4, 28, 28)); break;
    case rules::Colour::purple: head.addPolygon(ring_of_points(10, 31, 16).translated(0, 2)); break;
    case rules::Colour::white:
        head.moveTo(0, 26);
        head.cubicTo(-52, -10, -16, -40, 0, -14);
        head.cubicTo(16, -40, 52, -10, 0, 26);
        break;
    }
    head.closeSubpath();
    return head.translated(0, -19);
}

/// Scales the painter so that `box` spans 100 units from top to bottom, round the origin.
void centre_on(QPainter& painter, const QRectF& box) {
    painter.translate(box.center());
    painter.scale(box.height() / 100, box.height() / 100);
}

} // namespace

QColor colour_of(rules::Deck deck) {
    constexpr std::array colours{QColor(0x2B, 0x80, 0x48), QColor(0xF4, 0xC9, 0x3C),
                                 QColor(0xC0, 0x36, 0x2C)};
    return colours.at(static_cast<std::size_t>(deck));
}

QColor colour_of(rules::Colour colour) {
    constexpr std::array colours{QColor(0xE2, 0x43, 0x36), QColor(0x35, 0x84, 0xE4),
                                 QColor(0xF8, 0xCF, 0x3A), QColor(0x45, 0xB5, 0x5E),
                                 QColor(0xA2, 0x62, 0xDC), QColor(0xF6, 0xF4, 0xF0)};
    return colours.at(static_cast<std::size_t>(colour));
}

QColor ink_on(rules::Deck deck) {
    return deck == rules::Deck::yellow ? theme::ink : QColor(Qt::white);
}

void draw_pawn(QPainter& painter, const QRectF& box, rules::Colour colour) {
    painter.save();
    centre_on(painter, box);
    draw_ground_shadow(painter, {3, 44}, 76, 18, 0.4);
    QPainterPath body({-8, -4});
    body.cubicTo(-9, 20, -18, 28, -27, 36);
    body.cubicTo(-32, 50, 32, 50, 27, 36);
    body.cubicTo(18, 28, 9, 20, 8, -4);
    QLinearGradient paint(-26, 0, 28, 12);
    paint.setStops(
        {{0, colour_of(colour).lighter(135)}, {0.4, colour_of(colour)}, {1, colour_of(colour).darker(135)}});
    painter.setPen(QPen(theme::ink, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(paint);
    painter.drawPath(body);
    painter.drawPath(pawn_head(colour));
    painter.restore();
}

void draw_card_back(QPainter& painter, const QRectF& box, rules::Deck deck) {
    const qreal unit = std::min(box.width(), box.height()) / 10;
    fill_rounded(painter, box.translated(0, unit * 0.35), unit, colour_of(deck).darker(160));
    fill_rounded(painter, box, unit, top_lit(box, colour_of(deck), 108));
    outline_rounded(painter, inset(box, unit * 0.55), unit * 0.6,
                    QPen(theme::faded(ink_on(deck), 0.45), unit * 0.15));
    const int value = rules::value_of(deck);
    for (int pip = 0; pip < value; ++pip) {
        fill_disc(
            painter,
            {box.center().x() + ((pip - ((value - 1) / 2.0)) * unit * 2.2), box.top() + (box.height() * 0.2)},
            unit * 0.8, ink_on(deck));
    }
}

void draw_chip(QPainter& painter, const QRectF& box, rules::Deck deck, bool rejected) {
    fill_rounded(painter, box, box.width() / 5, rejected ? theme::card_shade : colour_of(deck));
    outline_rounded(painter, box, box.width() / 5, QPen(theme::faded(theme::ink, 0.6), 1.2));
    draw_line(painter, box, QString::number(rules::value_of(deck)),
              {static_cast<int>(box.height() * 0.68), rejected ? theme::soft_ink : ink_on(deck), true});
    if (rejected) {
        painter.setPen(QPen(theme::red, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
}

void draw_hourglass(QPainter& painter, const QRectF& box, qreal sand_left, bool running) {
    painter.save();
    centre_on(painter, box);
    QPainterPath glass({-22, -44});
    glass.cubicTo(-26, -14, -2.2, -10, -2.2, 0);
    glass.cubicTo(-2.2, 10, -26, 14, -22, 44);
    glass.lineTo(22, 44);
    glass.cubicTo(26, 14, 2.2, 10, 2.2, 0);
    glass.cubicTo(2.2, -10, 26, -14, 22, -44);
    painter.fillPath(glass, theme::faded(theme::pale_blue, 0.22));

    // The bulbs narrow towards the neck, so the level falls slowly at first and fast at the end.
    const qreal level = -36 * std::pow(sand_left, 0.6);
    const qreal heap = 44 - (30 * (1 - sand_left));
    const qreal peak = std::min(9.0, 44 - heap);
    QPainterPath sand;
    sand.addPolygon(QPolygonF({{-26, level}, {26, level}, {26, 0}, {-26, 0}}));
    sand.addPolygon(
        QPolygonF({{-26, 44}, {-26, heap + peak}, {0, heap - peak / 2}, {26, heap + peak}, {26, 44}}));
    painter.fillPath(sand.intersected(glass), theme::brass.lighter(112));
    if (running) {
        QPen stream(theme::brass.lighter(125), 1.3, Qt::DotLine, Qt::RoundCap);
        stream.setDashPattern({1.5, 1.5});
        stream.setDashOffset(sand_left * 2000);
        painter.setPen(stream);
        painter.drawLine(QPointF(0, 0), QPointF(0, heap));
    }
    painter.strokePath(glass, QPen(theme::faded(Qt::white, 0.7), 1));
    for (const qreal side : {-1.0, 1.0}) {
        fill_rounded(painter, {(side * 27) - 1.5, -45, 3, 90}, 1.5, theme::walnut.lighter(115));
    }
    for (const qreal end : {-50.0, 43.5}) {
        const QRectF plate(-32, end, 64, 6.5);
        fill_rounded(painter, plate, 2.5, top_lit(plate, theme::walnut.lighter(135), 125));
    }
    painter.restore();
}

} // namespace parlour::ui::soqquadro
