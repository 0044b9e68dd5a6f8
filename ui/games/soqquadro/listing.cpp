#include "ui/games/soqquadro/listing.hpp"

#include "ui/games/soqquadro/game_screen.hpp"
#include "ui/games/soqquadro/setup_screen.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui::soqquadro {
namespace {

/// Each pawn on a lane of its own, as far along as it has come.
Artist progress_picture(const Record& record) {
    const auto game = Session<rules::Rules>::open(record);
    return [players = rules::players_of(game.setup(), game.state()),
            seats = game.state().seats](QPainter& painter, const QRectF& box) {
        const qreal lane = box.height() / static_cast<qreal>(seats.size());
        const qreal size = std::min(lane * 1.5, 40.0);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            const qreal y = box.top() + (lane * (static_cast<qreal>(seat) + 0.5));
            const qreal share = std::clamp(static_cast<qreal>(seats[seat].pawn) / rules::final_box, 0.0, 1.0);
            fill_rounded(painter, {box.left() + 6, y - 2, box.width() - 12, 4}, 2,
                         theme::faded(Qt::white, 0.25));
            draw_pawn(painter,
                      square_at({box.left() + 16 + ((box.width() - 32) * share), y - (size * 0.1)}, size),
                      players[seat].colour);
        }
    };
}

QString best_words(const std::string& way, int points) {
    const std::map<std::string, QString> ways{{"relaxed", QObject::tr("Relaxed")},
                                              {"gentle", QObject::tr("Gentle")},
                                              {"extreme", QObject::tr("Extreme")}};
    const QString words = QObject::tr("%n points", nullptr, points);
    return ways.contains(way) ? QString("%1 (%2)").arg(words, ways.at(way)) : words;
}

std::vector<AwardKind> awards() {
    return {{rules::feat::fast_find, 10, QObject::tr("Fastest find"), QObject::tr("Quick finder"),
             [](int figure) { return QObject::tr("A find in %n seconds", nullptr, figure); }},
            {rules::feat::finds, 60, QObject::tr("Fullest arms"), QObject::tr("Keen hunter"),
             [](int figure) { return QObject::tr("%n finds in one hunt", nullptr, figure); }}};
}

/// Each opens the set-up page, with that game chosen.
std::vector<MenuShortcut> mode_shortcuts(PartyScreen& menu) {
    const auto opener = [&app = menu.app()](rules::Mode mode) -> Callback {
        return [&app, mode] {
            auto page = std::make_unique<rules::GameSetup>(app.party, NewGame{app.host.fresh_seed()});
            rules::Lineup lineup = page->view({}, {});
            lineup.mode = mode;
            page->take({}, lineup, {});
            app.host.begin(std::move(page));
        };
    };
    return {{.title = QObject::tr("Gentle"),
             .picture = "soqquadro/art/house",
             .tip = QObject::tr("Gentle: no hard cards"),
             .action = opener(rules::Mode::gentle),
             .key = Qt::Key_L},
            {.title = QObject::tr("Relaxed"),
             .picture = "soqquadro/art/magnifier",
             .tip = QObject::tr("Relaxed: draw from any deck"),
             .action = opener(rules::Mode::relaxed),
             .key = Qt::Key_R},
            {.title = QObject::tr("Extreme"),
             .picture = "soqquadro/art/runner",
             .tip = QObject::tr("Extreme: harder as you advance"),
             .action = opener(rules::Mode::extreme),
             .key = Qt::Key_M}};
}

PartyGame party_game() {
    return {.title = "Soqquadro",
            .explanation =
                QObject::tr("Draw a card, run and fetch something that fits it, and draw again. Everyone "
                            "plays at once, and every object is judged at the end.")};
}

} // namespace

GameListing listing() {
    return {.name = rules::Rules::name,
            .title = "Soqquadro",
            .tagline = QObject::tr("Run and find it, all over the house."),
            .players = QObject::tr("1–12 players"),
            .length = QObject::tr("20 min"),
            .rulebook = rulebook,
            .screen = [](App& app) -> GameListing::ScreenPointer {
                if (app.host.has<rules::GameSetup>()) {
                    return std::make_unique<SetupScreen>(app);
                }
                return std::make_unique<GameScreen>(app);
            },
            .picture = progress_picture,
            .points = rules::Table::points,
            .best_words = best_words,
            .phone_words = QObject::tr("In Soqquadro, phones hold cards."),
            .seat_keys = SeatKeys::usual,
            .tools = tools,
            .party_game = party_game,
            .awards = awards,
            .shortcuts = mode_shortcuts};
}

} // namespace parlour::ui::soqquadro
