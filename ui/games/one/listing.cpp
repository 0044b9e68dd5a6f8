#include "ui/games/one/listing.hpp"

#include "ui/dice/solo_listing.hpp"
#include "ui/games/one/board.hpp"
#include "ui/games/one/furnishings.hpp"

namespace parlour::ui::one {
namespace {

/// Sets the painter to the ring's own units, and draws it with its pieces.
RingGeometry draw_position(QPainter& painter, const QRectF& box, const Round& round, qreal piece_size) {
    const qreal scale = std::min(box.width(), box.height()) / (2 * RingGeometry::rim + 56);
    painter.translate(box.center());
    painter.scale(scale, scale);
    draw_ring(painter, {}, round.setup().ring, round.position().eaten);
    draw_furnishings(painter, {}, round.setup(), round.position().eaten);
    const RingGeometry shape({}, round.setup().ring.size());
    draw_art(painter, "one/art/mouse", square_at(shape.at(round.position().mouse), piece_size * 0.86));
    draw_art(painter, "one/art/cat", square_at(shape.at(round.position().cat), piece_size));
    return shape;
}

Artist picture(const dice::Round& any) {
    return [round = any.as<rules::Game>()](QPainter& painter, const QRectF& box) {
        draw_position(painter, box, round, 150);
        draw_art(painter, "one/art/cheese", square_at({0, -70}, 150));
        draw_line(painter, {-200, 10, 400, 130},
                  QString("%1 / %2").arg(round.position().cheese).arg(round.setup().cheeses),
                  {100, QColor(theme::palettes[0].chalk), true});
    };
}

Artist plan_picture(const dice::Round& round, const dice::Plan& plan) {
    return [round, plan](QPainter& painter, const QRectF& box) {
        draw_plan(painter, draw_position(painter, box, round.as<rules::Game>(), 110), {round, plan, true});
        for (const std::size_t die : {0U, 1U}) {
            draw_die_face(painter, square_at({die == 0 ? -55.0 : 55.0, 0}, 96),
                          Words::dice(round.as<rules::Game>()).at(die),
                          plan.reroll == die ? 0 : dice::dice_of(round, plan).at(die));
        }
    };
}

QString token_terms(const Json& with, const Json& without) {
    return QObject::tr("With tokens you can change throws, but the mouse needs only %1 cheeses, not %2.")
        .arg(with.at("cheeses").get<int>())
        .arg(without.at("cheeses").get<int>());
}

const SoloGame& solo_game() {
    static const SoloGame game{.rules = rules::dice_game(),
                               .title = "ONE",

                               .board = [](App&) -> SoloBoard* { return new Board; },
                               .words = words_of<rules::Game, Words>(),
                               .picture = picture,
                               .plan_picture = plan_picture,
                               .options = options,
                               .token_terms = token_terms,
                               .way_keys = {Qt::Key_E, Qt::Key_D, Qt::Key_H},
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
