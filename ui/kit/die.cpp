#include "ui/kit/die.hpp"

#include "ui/kit/solids.hpp"

#include <numbers>

namespace parlour::ui {
namespace {

/// Faces are drawn this many units from centre to edge, which keeps the numerals' type a sensible size.
constexpr qreal face_unit = 50;

QPolygonF face_outline(int sides, qreal reach) {
    if (sides == 6) {
        return {QRectF(-reach, -reach, 2 * reach, 2 * reach)};
    }
    constexpr qreal corner_to_inradius = 0.7639;
    QPolygonF pentagon;
    for (int corner = 0; corner < 5; ++corner) {
        const qreal angle = corner * 2 * std::numbers::pi / 5;
        pentagon << QPointF(std::sin(angle), -std::cos(angle)) * reach * corner_to_inradius;
    }
    return pentagon;
}

void draw_marks(QPainter& painter, const DieLook& look, int value, int numeral_size) {
    const PictureText numerals;
    if (value == 0) {
        draw_line(painter, square_at({}, 2 * face_unit), "?", {numeral_size, look.marks, true});
        return;
    }
    if (look.numerals) {
        draw_line(painter, square_at({}, 2 * face_unit), QString::number(value),
                  {numeral_size, look.marks, true});
        return;
    }
    // For each value, a bit for each place in a three by three grid.
    constexpr std::array<unsigned, 6> patterns{0020, 0104, 0124, 0505, 0525, 0555};
    for (int place = 0; place < 9; ++place) {
        if (((patterns.at(static_cast<std::size_t>(value - 1)) >> static_cast<unsigned>(place)) & 1U) != 0) {
            const int row = place / 3;
            fill_disc(painter, QPointF((place % 3) - 1, row - 1) * 24, 9.4, look.marks);
        }
    }
}

QColor lit(const QColor& body, qreal light) {
    const auto channel = [&](float value) {
        return static_cast<float>(std::min(1.0, (value * (0.62 + (0.36 * light))) + (0.07 * light)));
    };
    return QColor::fromRgbF(channel(body.redF()), channel(body.greenF()), channel(body.blueF()));
}

} // namespace

void draw_die_face(QPainter& painter, const QRectF& box, const DieLook& look, int value) {
    painter.save();
    painter.translate(box.center());
    painter.scale(box.width() / (2 * face_unit), box.width() / (2 * face_unit));
    const QColor pale_edge = theme::chosen == theme::Kind::contrast ? Qt::white : QColor(0xA8, 0xA2, 0x98);
    painter.setPen(QPen(look.body.lightness() < 60 ? pale_edge : look.body.darker(190), 5, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(look.body);
    if (look.sides == 6) {
        painter.drawRoundedRect(square_at({}, 96), 20, 20);
    } else {
        painter.translate(0, 4);
        painter.drawPolygon(face_outline(look.sides, 70));
    }
    draw_marks(painter, look, value, look.sides == 6 ? 76 : 58);
    painter.restore();
}

void draw_die(QPainter& painter, const QRectF& box, const DieLook& look, int value) {
    draw_die(painter, box, look, showing_face(look.sides, std::max(value, 1), look.sides == 6 ? 15 : 6),
             value == 0);
}

void draw_die(QPainter& painter, const QRectF& box, const DieLook& look, const QQuaternion& turn,
              bool blank) {
    const bool cubic = look.sides == 6;
    const qreal scale = box.width() / face_unit * die_edge_share / 2 * (cubic ? 1 : 1.07);
    const bool stark = theme::chosen == theme::Kind::contrast;
    painter.save();
    painter.translate(box.center());
    painter.scale(scale, scale);
    const QTransform base = painter.transform();
    const auto each_face = [&](float distance, const auto& draw) {
        int number = 0;
        for (const QQuaternion& frame : face_frames(look.sides)) {
            ++number;
            const QQuaternion face = turn * frame;
            const QVector3D normal = face * QVector3D(0, 0, 1);
            const QVector3D across = face * QVector3D(1, 0, 0);
            const QVector3D down = face * QVector3D(0, 1, 0);
            if (normal.z() > 0.02F) {
                draw(QTransform(across.x(), across.y(), down.x(), down.y(), normal.x() * distance,
                                normal.y() * distance),
                     normal, number);
            }
        }
    };
    // A smaller solid under a thick round pen gives the worn edges.
    const float core = cubic ? 40 : 46;
    for (const auto& [colour, extra] :
         {std::pair(stark ? QColor(Qt::white) : theme::ink.darker(200), stark ? 9.0 : 4.0),
          std::pair(lit(look.body, look.body.lightness() < 60 ? 2.2 : 0.3), 0.0)}) {
        painter.setPen(
            QPen(colour, (2 * (face_unit - core)) + extra, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        each_face(core, [&](const QTransform& plane, const QVector3D&, int) {
            painter.drawPolygon(plane.map(face_outline(look.sides, core)));
        });
    }
    each_face(cubic ? 48.5F : 49.5F, [&](const QTransform& plane, const QVector3D& normal, int number) {
        painter.setTransform(plane * base);
        const QColor colour = lit(look.body, lamplight(normal));
        if (cubic) {
            fill_rounded(painter, square_at({}, 89), 15, colour);
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(face_outline(look.sides, 47));
        }
        // Faint on the sides, so that nobody reads the wrong number.
        painter.setOpacity(std::clamp(std::pow(normal.z(), 2.0) + 0.15, 0.0, 1.0));
        draw_marks(painter, look, blank ? 0 : number, cubic ? 74 : 42);
        painter.setOpacity(1);
    });
    painter.restore();
}

Artist dice_picture(const DieLook& first, int first_value, const DieLook& second, int second_value) {
    return [=](QPainter& painter, const QRectF& box) {
        const QPointF apart(box.width() * 0.23, box.width() * 0.21);
        draw_die(painter, square_at(box.center() - apart, box.width() * 0.56), first, first_value);
        draw_die(painter, square_at(box.center() + apart, box.width() * 0.56), second, second_value);
    };
}

} // namespace parlour::ui
