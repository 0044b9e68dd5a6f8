#include "ui/games/one/listing.hpp"

#include "ui/dice/solo_listing.hpp"
#include "ui/games/one/board.hpp"

namespace parlour::ui::one {
namespace {

Artist picture(const dice::Round& any) {
    const Round& round = any.as<rules::Game>();
    return [setup = round.setup(), position = round.position()](QPainter& painter, const QRectF& box) {
        const qreal scale = std::min(box.width(), box.height()) / (2 * RingGeometry::rim + 40);
        painter.translate(box.center());
        painter.scale(scale, scale);
        draw_ring(painter, {}, setup.ring, position.eaten);
        const RingGeometry shape({}, setup.ring.size());
        draw_art(painter, "one/art/mouse", square_at(shape.at(position.mouse), 130));
        draw_art(painter, "one/art/cat", square_at(shape.at(position.cat), 150));
        draw_art(painter, "one/art/cheese", square_at({0, -70}, 150));
        draw_line(painter, {-200, 10, 400, 130}, QString("%1 / %2").arg(position.cheese).arg(setup.cheeses),
                  {100, QColor(theme::palettes[0].chalk), true});
    };
}

const SoloGame& solo_game() {
    static const SoloGame game{.rules = rules::dice_game(),
                               .title = "ONE",

                               .board = [](App&) -> SoloBoard* { return new Board; },
                               .words = words_of<rules::Game, Words>(),
                               .picture = picture,
                               .options = options,
                               .stages = stages,
                               .map = house};
    return game;
}

} // namespace

GameListing listing() {
    return with_solo_screen<solo_game>({.name = rules::Game::name,
                                        .tagline = QObject::tr("Be the cat. Catch the mouse."),
                                        .rulebook = rulebook,
                                        .tools = tools});
}

} // namespace parlour::ui::one
