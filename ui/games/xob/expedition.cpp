#include "ui/games/xob/listing.hpp"

#include "ui/games/xob/words.hpp"

namespace parlour::ui::xob {
namespace {

constexpr qreal chart_edge = 68;

/// As on the flat board: a column for each face, and a row for each square.
QRectF chart_cell(rules::Spot spot, int face_size) {
    const QSizeF pitch((MapLook::chart_side - chart_edge - 12) / rules::Cube::face_count,
                       (MapLook::chart_side - chart_edge - 12) / face_size);
    return inset({QPointF(chart_edge + ((spot.face - 1) * pitch.width()),
                          chart_edge + ((spot.square - 1) * pitch.height())),
                  pitch},
                 4);
}

QString mine_terms(const dice::Round& round) {
    const auto own = round.as<rules::Game>();
    const rules::Setup& setup = own.setup();
    return QObject::tr("Reach %1 points by turn %2.").arg(setup.target).arg(setup.turn_limit.value_or(0)) +
           '\n' + QObject::tr("Tokens: %1.").arg(setup.tokens);
}

Artist mine_chart(const dice::Round& any, const QColor& wood) {
    return [round = any.as<rules::Game>(), cube = cube_in_play(any.as<rules::Game>()),
            wood](QPainter& painter, const QRectF& box) {
        const DiceLook dice = dice_look(cube.face_size());
        QPainterPath plank;
        plank.addRoundedRect(box, 22, 22);
        fill_wood(painter, plank, wood);
        for (int face = 1; face <= rules::Cube::face_count; ++face) {
            draw_die_face(painter, square_at({chart_cell({face, 1}, cube.face_size()).center().x(), 37}, 48),
                          dice[0], face);
            for (int number = 1; number <= cube.face_size(); ++number) {
                const rules::Square square = cube[{face, number}];
                const QRectF cell = chart_cell({face, number}, cube.face_size());
                if (face == 1 && rules::burns(round.setup(), round.position(), number)) {
                    draw_art(painter, "xob/art/flame", square_at({37, cell.center().y() - 16}, 96));
                }
                if (face == 1) {
                    draw_die_face(painter, square_at({37, cell.center().y()}, 48), dice[1], number);
                }
                fill_rounded(painter, cell, 12, ground_of(square));
                if (!picture_of(square).isEmpty()) {
                    draw_art(painter, picture_of(square), cell.adjusted(0, 2, 0, -38));
                    draw_line(painter, cell.adjusted(0, cell.height() - 44, 0, 0),
                              square.kind == rules::Kind::curse ? QString() : worth_of(square),
                              {38, theme::ink, true});
                }
                if (square.kind == rules::Kind::curse) {
                    draw_die_face(painter, square_at({cell.center().x(), cell.bottom() - 22}, 34), dice[1],
                                  square.value);
                }
            }
        }
    };
}

QPainterPath mine_site(const dice::Round& round, int square) {
    const rules::Cube& cube = round.as<rules::Game>().setup().cube;
    QPainterPath outline;
    outline.addRoundedRect(chart_cell(cube.spot_of(square), cube.face_size()), 12, 12);
    return outline;
}

QString mine_square(const dice::Round& round, int square) {
    const rules::Cube cube = cube_in_play(round.as<rules::Game>());
    return explain(cube, cube.spot_of(square));
}

std::vector<MapLook::Place> mine_rooms() {
    return {{"pithead", QObject::tr("Pithead"),
             QObject::tr(
                 "The treasure is heaped in the middle. Each throw that you keep as it fell earns a token."),
             120, QColor(0xA9743F)},
            {"ladder", QObject::tr("Ladder"),
             QObject::tr("Treasure waits at the top of the ladder, and eaters at its foot."), 35,
             QColor(0x8A6238)},
            {"rails", QObject::tr("Rails"),
             QObject::tr("Two rails of treasure cross the cave from corner to corner."), 210,
             QColor(0x77685A)},
            {{}, {}, {}, 15, QColor(0x8A4B2A)},
            {"mushrooms", QObject::tr("Mushrooms"),
             QObject::tr("The mushrooms grow: they are worth 5 more with each turn, up to 15."), 150,
             QColor(0x6F7440)},
            {"lake", QObject::tr("Lake"),
             QObject::tr("The water rises a row with each turn, until the three richest rows are gone."), 195,
             QColor(0x4F7080)},
            {"crystals", QObject::tr("Crystals"),
             QObject::tr("Every chest holds 15, but has an eater or a monster beside it."), 270,
             QColor(0x6C5A88)},
            {{}, {}, {}, 350, QColor(0x9C7420)}};
}

QStringList mine_lessons() {
    return {
        QObject::tr("After a throw, tokens can take you to a lit square. Point at one to see what it pays."),
        QObject::tr("Crossed swords start a battle. The higher die wins, and tokens can turn either die."),
        QObject::tr("A curse sets a number on fire: for three throws, that row costs 5."),
        QObject::tr("One token swaps the dice, which can take you right across the board."),
        QObject::tr("Keep your early throws and save up tokens, for when they buy the most."),
        QObject::tr("Here it pays to spend early, while the best chests are dry."),
        QObject::tr(
            "When no lit square will do, a reroll may. Point at its button to see what it can bring."),
        QObject::tr("A win that takes two or three tokens is not marked. Look for it before you keep.")};
}

std::map<std::string, MapLook::Thing, std::less<>> mine_charms() {
    return {
        {"purse",
         {QObject::tr("Fat purse"), QObject::tr("You start with 15 points, up to half the target in all.")}},
        {"dynamite",
         {QObject::tr("Dynamite"),
          QObject::tr("One more token and 25 points to start with, but one turn fewer.")}},
        {"loan",
         {QObject::tr("Loan"),
          QObject::tr("You start with 20 points, up to half the target. It costs two tokens.")}},
        {"twins",
         {QObject::tr("Twin gems"),
          QObject::tr("Landing on doubles pays %1 more, but the target is 5 higher.")
              .arg(rules::twins_bonus)}},
        {"pickaxe", {QObject::tr("Pickaxe"), QObject::tr("One more token in every room.")}},
        {"lantern", {QObject::tr("Lantern"), QObject::tr("One more turn and one more token in every room.")}},
        {"polish", {QObject::tr("Polish"), QObject::tr("Every chest of 5 is worth 10.")}},
        {"horseshoe",
         {QObject::tr("Horseshoe"),
          QObject::tr("Doubles as first thrown pay twice, and their eaters become chests.")}},
        {"sword",
         {QObject::tr("Sword"),
          QObject::tr("Battles are for 15 and you win a tie, but you have one token fewer.")}},
        {"shield",
         {QObject::tr("Shield"),
          QObject::tr(
              "A lost battle pays you %1, and every eater of 15 (30 for the Glutton) becomes a battle.")
              .arg(rules::consolation)}},
        {"horn", {QObject::tr("War horn"), QObject::tr("Each battle that you win earns a token.")}},
        {"salamander",
         {QObject::tr("Salamander"), QObject::tr("Fire gives you points instead of taking them.")}},
        {"muzzle",
         {QObject::tr("Muzzle"), QObject::tr("Eaters take nothing, and the smallest become chests of 10.")}},
        {"wand",
         {QObject::tr("Wand"),
          QObject::tr(
              "In every room, turn any square, and the one that a swap leads to, into chests of 15.")}},
        {"map",
         {QObject::tr("Treasure map"),
          QObject::tr("In every room, turn any three squares in a row into chests of 15.")}},
        {"bait",
         {QObject::tr("Bait"), QObject::tr("Every eater of 10 (20 for the Glutton) becomes a battle.")}}};
}

std::map<std::string, MapLook::Thing, std::less<>> mine_opponents() {
    return {{"glutton",
             {QObject::tr("The Glutton"),
              QObject::tr("The Glutton sits on every eater’s square, and takes twice as much.")}},
            {"troll",
             {QObject::tr("The Troll"), QObject::tr("The Troll makes you pay twice for a lost battle.")}},
            {"witch", {QObject::tr("The Witch"), QObject::tr("The Witch’s fire costs twice as much.")}},
            {"dragon",
             {QObject::tr("The Dragon"),
              QObject::tr("The Dragon keeps row 6 on fire: a 6 on the Square die always costs 5.")}}};
}

} // namespace

MapLook mine() {
    MapLook map{QObject::tr("The mine"),
                QObject::tr("Dig down through eight caves, with three lives. Each win earns you a charm."),
                QObject::tr("One turn fewer."),
                mine_rooms(),
                mine_lessons(),
                mine_charms(),
                mine_opponents(),
                mine_terms,
                mine_chart,
                mine_site,
                mine_square,
                rules::Cube::small_face};
    map.charms.merge(common_charms());
    return map;
}

} // namespace parlour::ui::xob
