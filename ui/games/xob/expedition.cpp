#include "ui/games/xob/listing.hpp"

#include "ui/games/xob/words.hpp"

namespace parlour::ui::xob {
namespace {

constexpr qreal chart_edge = 68;

/// As in the grid of throws: a column for each face, and a row for each square.
QRectF chart_cell(rules::Spot spot, int face_size) {
    const QSizeF pitch((MapLook::chart_side - chart_edge - 12) / rules::Cube::face_count,
                       (MapLook::chart_side - chart_edge - 12) / face_size);
    return inset({QPointF(chart_edge + ((spot.face - 1) * pitch.width()),
                          chart_edge + ((spot.square - 1) * pitch.height())),
                  pitch},
                 4);
}

QString mine_terms(const dice::Round& round) {
    const rules::Setup& setup = round.as<rules::Game>().setup();
    return QObject::tr("Reach %1 points by turn %2.").arg(setup.target).arg(setup.turn_limit.value_or(0)) +
           '\n' + QObject::tr("Tokens: %1.").arg(setup.tokens);
}

Artist mine_chart(const dice::Round& round) {
    return [cube = round.as<rules::Game>().setup().cube](QPainter& painter, const QRectF& box) {
        const DiceLook dice = dice_look(cube.face_size());
        QPainterPath plank;
        plank.addRoundedRect(box, 22, 22);
        fill_wood(painter, plank, cube_wood);
        for (int face = 1; face <= rules::Cube::face_count; ++face) {
            draw_die_face(painter, square_at({chart_cell({face, 1}, cube.face_size()).center().x(), 37}, 48),
                          dice[0], face);
            for (int number = 1; number <= cube.face_size(); ++number) {
                const rules::Square square = cube[{face, number}];
                const QRectF cell = chart_cell({face, number}, cube.face_size());
                if (face == 1) {
                    draw_die_face(painter, square_at({37, cell.center().y()}, 48), dice[1], number);
                }
                fill_rounded(painter, cell, 12, ground_of(square.kind));
                if (square.kind != rules::Kind::blank) {
                    draw_art(painter, picture_of(square.kind), cell.adjusted(0, 2, 0, -38));
                    draw_line(painter, cell.adjusted(0, cell.height() - 44, 0, 0),
                              square.kind == rules::Kind::curse ? QString::number(square.value)
                                                                : worth_of(square),
                              {38, theme::ink, true});
                }
            }
        }
    };
}

QRectF mine_site(const dice::Round& round, int square) {
    const rules::Cube& cube = round.as<rules::Game>().setup().cube;
    return chart_cell(cube.spot_of(square), cube.face_size());
}

} // namespace

MapLook mine() {
    MapLook map{
        QObject::tr("The mine"),
        QObject::tr("Dig down through eight caves, with three lives. Each win earns you a charm."),
        {{"pithead", QObject::tr("Pithead"), 120, QColor(0xA9743F)},
         {"ladder", QObject::tr("Ladder"), 35, QColor(0x8A6238)},
         {"rails", QObject::tr("Rails"), 210, QColor(0x77685A)},
         {{}, {}, 15, QColor(0x8A4B2A)},
         {"mushrooms", QObject::tr("Mushrooms"), 150, QColor(0x6F7440)},
         {"lake", QObject::tr("Lake"), 195, QColor(0x4F7080)},
         {"crystals", QObject::tr("Crystals"), 270, QColor(0x6C5A88)},
         {{}, {}, 350, QColor(0x9C7420)}},
        {{"nudge",
          {QObject::tr("Nudge"),
           QObject::tr("A token turns a die one up or down, but you need 5 more points.")}},
         {"purse", {QObject::tr("Fat purse"), QObject::tr("You start with 10 points.")}},
         {"dynamite", {QObject::tr("Dynamite"), QObject::tr("Two more tokens, but one turn fewer.")}},
         {"loan", {QObject::tr("Loan"), QObject::tr("You start with 15 points, but have one token fewer.")}},
         {"twins",
          {QObject::tr("Twin gems"),
           QObject::tr("Landing on doubles pays %1 more.").arg(rules::twins_bonus)}},
         {"pickaxe", {QObject::tr("Pickaxe"), QObject::tr("One more token in every room.")}},
         {"lantern", {QObject::tr("Lantern"), QObject::tr("One more turn in every room.")}},
         {"polish", {QObject::tr("Polish"), QObject::tr("Every treasure of 5 is worth 10.")}},
         {"horseshoe",
          {QObject::tr("Horseshoe"),
           QObject::tr("Doubles as first thrown pay twice, and their eaters become chests.")}},
         {"sword",
          {QObject::tr("Sword"), QObject::tr("You win a tied battle, and every battle for 5 is for 10.")}},
         {"shield",
          {QObject::tr("Shield"),
           QObject::tr("A lost battle pays you %1, and eaters of 15 take only 10.").arg(rules::consolation)}},
         {"horn", {QObject::tr("War horn"), QObject::tr("Each battle that you win earns a token.")}},
         {"salamander",
          {QObject::tr("Salamander"), QObject::tr("Burning numbers pay what they would cost.")}},
         {"muzzle", {QObject::tr("Muzzle"), QObject::tr("Point eaters take nothing.")}},
         {"wand", {QObject::tr("Wand"), QObject::tr("In every room, turn an eater into a chest of 15.")}},
         {"map",
          {QObject::tr("Treasure map"),
           QObject::tr("In every room, find a chest of 15 on an empty square.")}},
         {"bait", {QObject::tr("Bait"), QObject::tr("Every battle is for 15 points, win or lose.")}}},
        {{"glutton", {QObject::tr("The Glutton"), QObject::tr("The Glutton’s eaters take twice as much.")}},
         {"troll",
          {QObject::tr("The Troll"), QObject::tr("The Troll makes you pay twice for a lost battle.")}},
         {"witch", {QObject::tr("The Witch"), QObject::tr("The Witch’s fire costs twice as much.")}},
         {"dragon", {QObject::tr("The Dragon"), QObject::tr("The Dragon keeps every square 6 on fire.")}}},
        mine_terms,
        mine_chart,
        mine_site};
    map.charms.merge(trick_charms());
    return map;
}

} // namespace parlour::ui::xob
