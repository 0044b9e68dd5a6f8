#include "ui/games/soqquadro/listing.hpp"

#include "games/soqquadro/search_feats.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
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
    return {
        {rules::feat::fast_find, 10, QObject::tr("Fastest find"), QObject::tr("Quick finder"),
         [](int figure) { return QObject::tr("A find in %n seconds", nullptr, figure); },
         "soqquadro/art/runner"},
        {rules::feat::tall_tales,
         12,
         QObject::tr("Worth a try"),
         {},
         [](int figure) { return QObject::tr("Brought %n things that fooled nobody", nullptr, figure); },
         "soqquadro/art/oops"},
        {rules::feat::challenges,
         19,
         QObject::tr("Saved by the bell"),
         {},
         [](int figure) { return QObject::tr("Won %n challenges", nullptr, figure); },
         "soqquadro/art/bell"},
        {rules::feat::long_search,
         31,
         QObject::tr("The long way round"),
         {},
         [](int figure) {
             return QObject::tr("Searched for %n seconds, and did not give up", nullptr, figure);
         },
         "soqquadro/art/hourglass"},
        {rules::feat::red_finds,
         36,
         QObject::tr("Nothing is too hard"),
         {},
         [](int figure) { return QObject::tr("Found something for %n red cards", nullptr, figure); },
         "soqquadro/art/magnifier"},
        {rules::feat::discards,
         37,
         QObject::tr("Hard to please"),
         {},
         [](int figure) { return QObject::tr("Threw away %n cards", nullptr, figure); },
         "soqquadro/art/bin"},
        {rules::feat::tidy,
         44,
         QObject::tr("Perfect house guest"),
         {},
         [](int) { return QObject::tr("Left everything exactly where it was"); },
         "soqquadro/art/house"},

        {rules::feat::finds, 60, QObject::tr("Fullest arms"), QObject::tr("Keen hunter"),
         [](int figure) { return QObject::tr("%n finds in one hunt", nullptr, figure); }},
        {rules::feat::find_of_the_night, 1, QObject::tr("Find of the night"), QObject::tr("Crowd pleaser"),
         [](int) { return QObject::tr("Brought a find that the room loved"); }, "soqquadro/art/found"},
        {rules::feat::finds_defended, 6, QObject::tr("Silver tongue"), QObject::tr("Smooth talker"),
         [](int figure) { return QObject::tr("Talked the room into %n doubtful finds", nullptr, figure); },
         "shell/art/cheer"},
        {rules::feat::objections_upheld, 8, QObject::tr("Eagle eye"), QObject::tr("Hard to fool"),
         [](int figure) { return QObject::tr("Caught out %n wrong finds", nullptr, figure); },
         "soqquadro/art/wrong"}};
}

HouseRules house_rules(App& app) {
    const rules::Lineup lineup = rules::last_lineup(app.party);
    return {card_sets(app), lineup.card_set, lineup.area};
}

void set_house_rules(App& app, const HouseRules& house) {
    rules::Lineup lineup = rules::last_lineup(app.party);
    lineup.card_set = house.deck;
    lineup.area = house.off_limits;
    app.party.change_preferences([&](party::Preferences& changed) { lineup.remember(changed); });
}

std::vector<Caption> captions(const party::Table& table) {
    const QString area = area_words(dynamic_cast<const rules::Table&>(table).view({}, {}));
    return {{"soqquadro/art/house", (safety_words() + '\n' + area).trimmed()},
            {"shell/art/deck", QObject::tr("Everybody draws a card. There are no turns.")},
            {"soqquadro/art/runner", QObject::tr("Run and fetch one thing that fits it.")},
            {"soqquadro/art/found", QObject::tr("Back with it? Press Found, and your pawn moves.")},
            {"soqquadro/art/bell", QObject::tr("A pawn over a line? All race for one card.")},
            {"soqquadro/art/magnifier", QObject::tr("Box 16 ends it. Then every find is judged.")}};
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
            .house_rules = house_rules,
            .set_house_rules = set_house_rules,
            .awards = awards,
            .shortcuts = mode_shortcuts,
            .captions = captions};
}

} // namespace parlour::ui::soqquadro
