#include "ui/games/one/listing.hpp"

#include "ui/games/one/furnishings.hpp"
#include "ui/games/one/ring_item.hpp"
#include "ui/games/one/words.hpp"

namespace parlour::ui::one {
namespace {

constexpr QPointF chart_centre(MapLook::chart_side / 2, MapLook::chart_side / 2);

QString house_terms(const dice::Round& round) {
    const auto own = round.as<rules::Game>();
    const rules::Setup& setup = own.setup();
    return QObject::tr("Catch the mouse before it eats %1.")
               .arg(QObject::tr("%n cheeses", "to be eaten", setup.cheeses)) +
           '\n' + QObject::tr("Tokens: %1.").arg(setup.tokens);
}

Artist house_chart(const dice::Round& round, const QColor& wood) {
    return [setup = round.as<rules::Game>().setup(), wood](QPainter& painter, const QRectF&) {
        fill_disc(painter, chart_centre, RingGeometry::inner, theme::shadow(0.25));
        draw_ring(painter, chart_centre, setup.ring, 0, false, wood);
        draw_furnishings(painter, chart_centre, setup, 0);
        const RingGeometry shape(chart_centre, setup.ring.size());
        const QString opponent = opponent_picture(setup);
        // Inside the ring, so that they hide no square.
        draw_art(painter, opponent.isEmpty() ? "one/art/mouse" : opponent,
                 opponent.isEmpty() ? square_at(shape.at(setup.mouse, 195), 110)
                                    : square_at(shape.at(setup.mouse, 145), 210));
        draw_art(painter, "one/art/cat", square_at(shape.at(setup.cat, 190), 130));
    };
}

QPainterPath house_site(const dice::Round& round, int square) {
    return RingGeometry(chart_centre, round.as<rules::Game>().setup().ring.size()).outline(square);
}

QString house_square(const dice::Round& round, int square) {
    return QObject::tr("Square %1").arg(square) + '\n' +
           explain_square(round.as<rules::Game>().setup(), square, false);
}

std::vector<MapLook::Place> house_rooms() {
    return {
        {"porch", QObject::tr("Porch"),
         QObject::tr("Land on the milk to earn two tokens. Each cheese that the mouse eats earns you one."),
         120, QColor(0xA9743F)},
        {"hall", QObject::tr("Hall"), QObject::tr("Land on a red rug, and you slide off its far end."), 170,
         QColor(0x7A5230)},
        {"nursery", QObject::tr("Nursery"),
         QObject::tr("The mouse cannot run past the blocks: it stops on them."), 205, QColor(0xB98A5A)},
        {{}, {}, {}, 25, QColor(0x8A4B2A)},
        {"library", QObject::tr("Library"),
         QObject::tr("A mouse that lands on one secret door comes out of the other."), 145, QColor(0x5A3420)},
        {"bathroom", QObject::tr("Bathroom"),
         QObject::tr("Whoever lands on soap slides two squares further."), 190, QColor(0x7E8F96)},
        {"attic", QObject::tr("Attic"), QObject::tr("The mouse cannot be caught on a dark square."), 265,
         QColor(0x6B5A48)},
        {{}, {}, {}, 345, QColor(0x9C7420)}};
}

QStringList house_lessons() {
    return {
        QObject::tr("After a throw, tokens can take you or the mouse to a lit square. Point at one to see."),
        QObject::tr("Steer the mouse onto a trap: it misses a move, while you close in."),
        QObject::tr("A mouse that lands on you is caught too, so let it come up behind you."),
        QObject::tr(
            "You do not fit in a mousehole: you back off two squares, which may be just what you need."),
        QObject::tr(
            "Dodging a cheese costs a token, and allowing one earns a token. Only the last cheese loses."),
        QObject::tr("Point at a lit square: the small marks show the catches and cheeses of the next throw."),
        QObject::tr(
            "When no lit square will do, a reroll may. Point at its button to see what it can bring."),
        QObject::tr("A win that takes two or three tokens is not marked. Look for it before you keep.")};
}

std::map<std::string, MapLook::Thing, std::less<>> house_charms() {
    return {
        {"glare",
         {QObject::tr("Glare"), QObject::tr("The mouse dares not eat within %1 squares of where you stand.")
                                    .arg(rules::glare_reach)}},
        {"grudge",
         {QObject::tr("Grudge"), QObject::tr("Each cheese that the mouse eats earns you an extra token.")}},
        {"big-belly", {QObject::tr("Big belly"), QObject::tr("The mouse needs one more cheese to win.")}},
        {"bell", {QObject::tr("Bell"), QObject::tr("One more token in every room.")}},
        {"catnip",
         {QObject::tr("Catnip"), QObject::tr("Two more tokens in every room, but there is no milk.")}},
        {"nap",
         {QObject::tr("Nap"),
          QObject::tr("The mouse needs two more cheeses, but you have one token fewer.")}},
        {"pounce",
         {QObject::tr("Pounce"),
          QObject::tr("On a 6, you catch the mouse just by passing it, unless it is in a hole.")}},
        {"long-paws",
         {QObject::tr("Long paws"), QObject::tr("You also catch a mouse on the square ahead of you.")}},
        {"snake-eyes", {QObject::tr("Snake eyes"), QObject::tr("Doubles as first thrown freeze the mouse.")}},
        {"glue", {QObject::tr("Glue"), QObject::tr("A trap holds the mouse for two moves.")}},
        {"net", {QObject::tr("Net"), QObject::tr("You catch a trapped mouse just by passing it.")}},
        {"slim",
         {QObject::tr("Slim"),
          QObject::tr("You fit in mouseholes, and catch a mouse in one just by passing it.")}},
        {"yarn",
         {QObject::tr("Ball of yarn"),
          QObject::tr("The mouse starts five squares further round, closer behind you.")}},
        {"mousetrap", {QObject::tr("Mousetrap"), QObject::tr("In every room, set a trap on any square.")}},
        {"cloche",
         {QObject::tr("Cheese cover"),
          QObject::tr("In every room, cover the cheese on any three squares in a row.")}},
        {"plank",
         {QObject::tr("Planks"), QObject::tr("Every mousehole is boarded up, and becomes a trap.")}}};
}

std::map<std::string, MapLook::Thing, std::less<>> house_opponents() {
    return {
        {"twitch",
         {QObject::tr("Twitch"), QObject::tr("You must land on Twitch. Twitch landing on you is no catch.")}},
        {"granny",
         {QObject::tr("Granny Crumb"), QObject::tr("Granny Crumb keeps a cheese in every mousehole.")}},
        {"duchess",
         {QObject::tr("The Duchess"),
          QObject::tr("When she moves on two equal dice, the Duchess eats on any square but a trap.")}},
        {"king",
         {QObject::tr("The Mouse King"),
          QObject::tr("When he runs a 6, the Mouse King eats on any square but a trap.")}}};
}

} // namespace

MapLook house() {
    MapLook map{
        QObject::tr("The house"),
        QObject::tr("Chase the mice through eight rooms, with three lives. Each win earns you a charm."),
        QObject::tr("A longer ring, and no milk."),
        house_rooms(),
        house_lessons(),
        house_charms(),
        house_opponents(),
        house_terms,
        house_chart,
        house_site,
        house_square};
    map.charms.merge(common_charms());
    return map;
}

} // namespace parlour::ui::one
