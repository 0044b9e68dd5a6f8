#include "ui/games/one/listing.hpp"

#include "ui/games/one/ring_item.hpp"
#include "ui/games/one/words.hpp"

namespace parlour::ui::one {
namespace {

constexpr QPointF chart_centre(MapLook::chart_side / 2, MapLook::chart_side / 2);

QString house_terms(const dice::Round& round) {
    const rules::Setup& setup = round.as<rules::Game>().setup();
    return QObject::tr("Catch the mouse before it eats %1.")
               .arg(QObject::tr("%n cheeses", "to be eaten", setup.cheeses)) +
           '\n' + QObject::tr("Tokens: %1.").arg(setup.tokens);
}

Artist house_chart(const dice::Round& round) {
    return [setup = round.as<rules::Game>().setup()](QPainter& painter, const QRectF&) {
        fill_disc(painter, chart_centre, RingGeometry::inner, QColor(theme::palettes[0].felt));
        draw_ring(painter, chart_centre, setup.ring, 0);
        const RingGeometry shape(chart_centre, setup.ring.size());
        // Inside the ring, so that they hide no square.
        draw_art(painter, "one/art/mouse", square_at(shape.at(setup.mouse, 195), 110));
        draw_art(painter, "one/art/cat", square_at(shape.at(setup.cat, 190), 130));
        draw_line(painter, {chart_centre - QPointF(200, 50), QSizeF(400, 100)},
                  QObject::tr("Cheese on %1 of %2")
                      .arg(setup.ring.count(rules::Square::cheese))
                      .arg(setup.ring.size()),
                  {50, QColor(theme::palettes[0].chalk), true});
    };
}

QRectF house_site(const dice::Round& round, int square) {
    const RingGeometry shape(chart_centre, round.as<rules::Game>().setup().ring.size());
    return square_at(shape.at(square), shape.picture_size() + 14);
}

} // namespace

MapLook house() {
    MapLook map{
        QObject::tr("The house"),
        QObject::tr("Chase the mice through eight rooms, with three lives. Each win earns you a charm."),
        {{"porch", QObject::tr("Porch"), 120, QColor(0xA9743F)},
         {"hall", QObject::tr("Hall"), 170, QColor(0x7A5230)},
         {"nursery", QObject::tr("Nursery"), 205, QColor(0xB98A5A)},
         {{}, {}, 25, QColor(0x8A4B2A)},
         {"library", QObject::tr("Library"), 145, QColor(0x5A3420)},
         {"bathroom", QObject::tr("Bathroom"), 190, QColor(0x7E8F96)},
         {"attic", QObject::tr("Attic"), 265, QColor(0x6B5A48)},
         {{}, {}, 345, QColor(0x9C7420)}},
        {{"glare",
          {QObject::tr("Glare"),
           QObject::tr("The mouse dares not eat within %1 squares of you.").arg(rules::glare_reach)}},
         {"grudge",
          {QObject::tr("Grudge"), QObject::tr("Each cheese that the mouse eats earns you a token.")}},
         {"big-belly", {QObject::tr("Big belly"), QObject::tr("The mouse needs one more cheese to win.")}},
         {"bell", {QObject::tr("Bell"), QObject::tr("One more token in every room.")}},
         {"catnip",
          {QObject::tr("Catnip"), QObject::tr("Two more tokens, but the mouse starts further off.")}},
         {"nap",
          {QObject::tr("Nap"),
           QObject::tr("The mouse needs two more cheeses, but you have one token fewer.")}},
         {"long-paws",
          {QObject::tr("Long paws"), QObject::tr("You also catch a mouse on the square ahead of you.")}},
         {"snake-eyes",
          {QObject::tr("Snake eyes"), QObject::tr("Doubles as first thrown freeze the mouse.")}},
         {"glue", {QObject::tr("Glue"), QObject::tr("A trap holds the mouse for two moves.")}},
         {"net", {QObject::tr("Net"), QObject::tr("You catch a trapped mouse just by passing it.")}},
         {"slim",
          {QObject::tr("Slim"),
           QObject::tr("You fit in mouseholes, and catch a mouse in one just by passing it.")}},
         {"yarn",
          {QObject::tr("Ball of yarn"),
           QObject::tr("The mouse starts two squares further round, closer behind you.")}},
         {"mousetrap", {QObject::tr("Mousetrap"), QObject::tr("In every room, turn a cheese into a trap.")}},
         {"cloche",
          {QObject::tr("Cheese cover"),
           QObject::tr("In every room, cover a cheese, and any on the square after it.")}},
         {"plank",
          {QObject::tr("Planks"),
           QObject::tr("In every room, board up a mousehole and the next one: both become traps.")}}},
        {{"twitch",
          {QObject::tr("Twitch"),
           QObject::tr("You must land on Twitch. Twitch landing on you is no catch.")}},
         {"granny",
          {QObject::tr("Granny Crumb"), QObject::tr("Granny Crumb keeps a cheese in every mousehole.")}},
         {"duchess",
          {QObject::tr("The Duchess"), QObject::tr("The Duchess is served a cheese on every double.")}},
         {"king",
          {QObject::tr("The Mouse King"), QObject::tr("The Mouse King eats whenever he runs a six.")}}},
        house_terms,
        house_chart,
        house_site};
    map.charms.merge(trick_charms());
    return map;
}

} // namespace parlour::ui::one
