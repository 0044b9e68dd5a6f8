#include "ui/games/xob/listing.hpp"

#include "ui/dice/solo_listing.hpp"
#include "ui/games/xob/board.hpp"

namespace parlour::ui::xob {
namespace {

/// The face that the piece is on, or that the waiting throw picks, over the score.
Artist picture(const dice::Round& any) {
    const Round& round = any.as<rules::Game>();
    const dice::Tray tray = round.standing().tray;
    const std::optional<rules::Spot> spot = tray.waiting && round.position().battle == 0
                                                ? rules::Spot{tray.dice[0], tray.dice[1]}
                                                : round.position().piece;
    return [setup = round.setup(), position = round.position(), spot](QPainter& painter, const QRectF& box) {
        constexpr QSizeF whole(face_side, face_side + 90);
        const qreal scale = std::min(box.width() / whole.width(), box.height() / whole.height());
        painter.translate(box.center());
        painter.scale(scale, scale);
        painter.translate(-whole.width() / 2, -whole.height() / 2);
        draw_face(painter, setup.cube, spot ? spot->face : 1);
        if (spot) {
            draw_landing(painter, square_box(spot->square, setup.cube.face_size()), 10, 9);
        }
        draw_line(painter, {0, face_side, face_side, 90},
                  QString("%1 / %2").arg(position.score()).arg(setup.target),
                  {70, QColor(theme::palettes[0].chalk), true});
    };
}

Artist plan_picture(const dice::Round& round, const dice::Plan& plan) {
    return [round, plan](QPainter& painter, const QRectF& box) {
        constexpr QSizeF whole(760, 540);
        const qreal scale = std::min(box.width() / whole.width(), box.height() / whole.height());
        painter.translate(box.center());
        painter.scale(scale, scale);
        draw_flat_cube(painter, {{-whole.width() / 2, -whole.height() / 2}, whole}, {round, plan, true});
    };
}

QString token_terms(const Json& with, const Json& /*without*/) {
    return QObject::tr("With tokens you can change throws, but you have only %1 turns.")
        .arg(with.at("turn_limit").get<int>());
}

const SoloGame& solo_game() {
    static const SoloGame game{.rules = rules::dice_game(),
                               .title = "Xob",

                               .board = [](App& app) -> SoloBoard* { return new Board(app); },
                               .words = words_of<rules::Game, Words>(),
                               .picture = picture,
                               .plan_picture = plan_picture,
                               .options = options,
                               .token_terms = token_terms,
                               .way_keys = {Qt::Key_X, Qt::Key_Y, Qt::Key_Z},
                               .map = mine};
    return game;
}

} // namespace

GameListing listing() {
    return with_solo_screen<solo_game>({.name = rules::Game::name,
                                        .tagline = QObject::tr("Hunt for treasure all over a cube."),
                                        .rulebook = rulebook,
                                        .tools = tools});
}

} // namespace parlour::ui::xob
