#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {
namespace {

constexpr qreal face_header = 74;
constexpr qreal face_border = 14;

void draw_square(QPainter& painter, const QRectF& box, rules::Square square, int number, const DieLook& die) {
    const qreal unit = box.height() / 10;
    fill_rounded(painter, inset(box, -1.5), 10, cube_wood.darker(170));
    fill_rounded(painter, box, 9, ground_of(square));
    draw_die_face(painter, square_at(box.topLeft() + QPointF(1, 1) * (4 + (unit * 1.15)), unit * 2.3), die,
                  number);
    if (picture_of(square).isEmpty()) {
        return;
    }
    draw_art(painter, picture_of(square),
             square_at({box.center().x() + (unit * 0.4), box.top() + (unit * 4.5)}, unit * 5.5));

    const QRectF foot(box.left() + 4, box.bottom() - (unit * 3), box.width() - 8, unit * 2.8);
    const int size = static_cast<int>(unit * 2.7);
    if (square.kind == rules::Kind::curse) {
        const qreal side = foot.height() * 0.8;
        draw_line(painter, foot.adjusted(0, 0, -side - 6, 0), QObject::tr("fire on"),
                  {size * 2 / 3, theme::violet, true});
        draw_die_face(painter, square_at({foot.right() - (side / 2) - 3, foot.center().y()}, side), die,
                      square.value);
    } else if (square.kind != rules::Kind::blank) {
        constexpr std::array inks{theme::green, theme::red, theme::blue};
        draw_line(painter, foot, worth_of(square),
                  {size, inks.at(static_cast<std::size_t>(square.kind) - 1).darker(120), true});
    }
}

} // namespace

DiceLook dice_look(int face_size) {
    return {{{QObject::tr("Face"), {0x24, 0x62, 0xB4}, Qt::white},
             {QObject::tr("Square"), {0xFD, 0xF6, 0xE3}, theme::ink, face_size, true}}};
}

QColor ground_of(rules::Kind kind) {
    const std::array grounds{theme::card, theme::pale_yellow, theme::pale_red, theme::pale_blue,
                             theme::pale_violet};
    return grounds.at(static_cast<std::size_t>(kind));
}

QString picture_of(rules::Kind kind) {
    constexpr std::array pictures{"", "xob/art/chest-closed", "xob/art/eater", "xob/art/battle",
                                  "xob/art/curse"};
    return pictures.at(static_cast<std::size_t>(kind));
}

QColor ground_of(rules::Square square) {
    if (square.guise == rules::Guise::water) {
        return {0x7C, 0xC4, 0xE8};
    }
    return square.guise == rules::Guise::mushroom ? theme::pale_green : ground_of(square.kind);
}

QString picture_of(rules::Square square) {
    constexpr std::array guises{"",
                                "rooms/mushrooms",
                                "water",
                                "opponents/glutton",
                                "opponents/troll",
                                "opponents/witch",
                                "opponents/dragon"};
    return square.guise == rules::Guise::none
               ? picture_of(square.kind)
               : QString("xob/art/") + guises.at(static_cast<std::size_t>(square.guise));
}

rules::Cube cube_in_play(const dice::RoundOf<rules::Game>& round) {
    rules::Cube cube = rules::cube_after(round.setup(), round.position().turns);
    for (std::vector<rules::Square>& face : cube.faces) {
        for (rules::Square& square : face) {
            square.value = square.kind == rules::Kind::eater ? -rules::square_payout(round.setup(), square)
                                                             : square.value;
        }
    }
    return cube;
}

QString opponent_picture(const rules::Setup& setup) {
    using rules::Guise;
    using rules::Twist;
    for (const auto& [twist, guise] : {std::pair{Twist::double_eaters, Guise::glutton},
                                       {Twist::double_defeats, Guise::troll},
                                       {Twist::double_curses, Guise::witch},
                                       {Twist::burning_six, Guise::dragon}}) {
        if (setup.twists.has(twist)) {
            return picture_of(rules::Square{.guise = guise});
        }
    }
    return {};
}

QString worth_of(rules::Square square) {
    switch (square.kind) {
    case rules::Kind::treasure: return signed_number(square.value);
    case rules::Kind::eater: return signed_number(-square.value);
    case rules::Kind::battle: return QString("±%1").arg(square.value);
    default: return {};
    }
}

QRectF square_box(int square, int face_size) {
    const int columns = face_size == rules::Cube::big_face ? 4 : 3;
    const int rows = face_size / columns;
    const int row = (square - 1) / columns;
    const QSizeF cell((face_side - (2 * face_border)) / columns,
                      (face_side - face_header - face_border) / rows);
    return inset({QPointF(face_border + (((square - 1) % columns) * cell.width()),
                          face_header + (row * cell.height())),
                  cell},
                 4);
}

QPointF place_in_net(int face) {
    constexpr std::array<QPointF, 6> places{{{1, 1}, {2, 1}, {1, 0}, {1, 2}, {0, 1}, {3, 1}}};
    return places.at(static_cast<std::size_t>(face - 1));
}

void draw_face(QPainter& painter, const rules::Cube& cube, int face, bool plain, const QColor& wood) {
    const PictureText carved;
    const DiceLook dice = dice_look(cube.face_size());
    QPainterPath plank;
    plank.addRect(0, 0, face_side, face_side);
    plain ? painter.strokePath(plank, QPen(theme::ink, 2)) : fill_wood(painter, plank, wood);
    outline_rounded(painter, {4, 4, face_side - 8, face_side - 8}, 4,
                    QPen(plain ? theme::card : wood.lighter(130), 2));

    const QString name = QObject::tr("Face %1").arg(face);
    const qreal start = (face_side - text_width(name, 36, true) - 62) / 2;
    if (!plain) {
        fill_rounded(painter, {start - 12, 12, face_side - (2 * start) + 24, 58}, 12, theme::shadow(0.3));
    }
    draw_die_face(painter, {start, 16, 50, 50}, dice[0], face);
    draw_line(painter, {start + 62, 16, 200, 50}, name, {36, plain ? theme::ink : theme::card, true, left});
    for (int square = 1; square <= cube.face_size(); ++square) {
        draw_square(painter, square_box(square, cube.face_size()), cube[{face, square}], square, dice[1]);
    }
}

void draw_landing(QPainter& painter, const QRectF& square, qreal radius, qreal thickness) {
    outline_rounded(painter, square, radius, QPen(Qt::white, thickness));
    outline_rounded(painter, square, radius, QPen(theme::red, thickness * 0.55));
}

void draw_treasure(QPainter& painter, const QRectF& box, int value) {
    draw_art(painter, QString("xob/art/gem-%1").arg(value), box);
    draw_line(painter, box, QString::number(value), {static_cast<int>(box.height() * 0.4), theme::ink, true});
}

} // namespace parlour::ui::xob
