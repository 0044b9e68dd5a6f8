#include "ui/games/quadropus/listing.hpp"

#include "games/quadropus/feats.hpp"
#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/match_screen.hpp"
#include "ui/games/quadropus/ways_screen.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui::quadropus {
namespace {

/// The two teams, over their scores.
Artist score_picture(const Record& record) {
    return [wins = Session<rules::Rules>::open(record).state().wins](QPainter& painter, const QRectF& box) {
        for (const Team team : rules::both_teams) {
            const QRectF half(box.left() + (team == Team::red ? 0 : box.width() / 2), box.top(),
                              box.width() / 2, box.height() * 0.62);
            draw_facing(painter, picture_of(team), half, team);
            draw_line(painter, {half.bottomLeft(), QSizeF(half.width(), box.height() * 0.38)},
                      QString::number(wins[team]), {28, QColor(theme::palettes[0].chalk), true});
        }
    };
}

QString best_words(const std::string& way, int lead) {
    const auto* known = std::ranges::find(rules::way_names, way);
    const QString words = QObject::tr("won by %1").arg(lead);
    return known == rules::way_names.end()
               ? words
               : QString("%1 (%2)").arg(words, name_of(static_cast<Way>(known - rules::way_names.begin())));
}

std::vector<AwardKind> awards() {
    return {
        {rules::feat::comeback, 20, QObject::tr("Best comeback"), QObject::tr("Never say die"),
         [](int figure) { return QObject::tr("Won from %n rounds behind", nullptr, figure); },
         "quadropus/art/red-happy"},
        {rules::feat::clean_sweep,
         23,
         QObject::tr("Clean sweep"),
         {},
         [](int figure) { return QObject::tr("Won with all four hands at once, %n times", nullptr, figure); },
         "quadropus/art/green-happy"},
        {rules::feat::wipeout,
         21,
         QObject::tr("All thumbs"),
         {},
         [](int figure) {
             return QObject::tr("Lost with all four hands at once, %n times", nullptr, figure);
         },
         "quadropus/art/green-sad"},
        {rules::feat::good_swap,
         33,
         QObject::tr("Sleight of hand"),
         {},
         [](int figure) { return QObject::tr("Stole %n rounds with a swap", nullptr, figure); },
         "quadropus/art/stance"},
        {rules::feat::bad_swap,
         29,
         QObject::tr("Too clever by half"),
         {},
         [](int figure) { return QObject::tr("Swapped %n rounds away", nullptr, figure); },
         "quadropus/art/red-sad"},
        {rules::feat::near_miss,
         42,
         QObject::tr("By a tentacle"),
         {},
         [](int) { return QObject::tr("Lost a match by a single round"); },
         "quadropus/art/red"},
        {rules::feat::mirror,
         52,
         QObject::tr("Mind reader"),
         {},
         [](int figure) {
             return QObject::tr("Showed the same as the hand opposite %n times", nullptr, figure);
         },
         "quadropus/art/reader"},
        {rules::feat::favourites[0],
         54,
         QObject::tr("Walking fortress"),
         {},
         [](int figure) { return QObject::tr("Raised %n shields in one match", nullptr, figure); },
         "quadropus/art/shield"},
        {rules::feat::favourites[1],
         54,
         QObject::tr("Hocus-pocus"),
         {},
         [](int figure) { return QObject::tr("Cast %n spells in one match", nullptr, figure); },
         "quadropus/art/spell"},
        {rules::feat::favourites[2],
         54,
         QObject::tr("Swashbuckler"),
         {},
         [](int figure) { return QObject::tr("Drew %n swords in one match", nullptr, figure); },
         "quadropus/art/sword"},
        {rules::feat::favourites[3],
         54,
         QObject::tr("Fingers crossed"),
         {},
         [](int figure) { return QObject::tr("Trusted to %n talismans in one match", nullptr, figure); },
         "quadropus/art/talisman"}};
}

std::vector<Caption> captions(const party::Table& table) {
    const rules::Chart chart = dynamic_cast<const rules::Table&>(table).view({}, {}).setup.chart;
    std::vector<Caption> all{
        {picture_of(Team::green), QObject::tr("Each team secretly picks four symbols.")}};
    for (const Symbol symbol : rules::all_symbols) {
        Caption& strength =
            all.emplace_back(Caption{picture_of(symbol), name_of(symbol) + ' ' + prey_of(chart, symbol)});
        for (const Symbol other : rules::all_symbols) {
            if (rules::beats(chart, symbol, other)) {
                strength.afterwards << picture_of(other);
            }
        }
    }
    all.push_back({"shell/art/trophy", QObject::tr("Win more hands, and you take the round.")});
    all.push_back(
        {picture_of(Team::red), QObject::tr("A tie? You may swap that hand with another of yours.")});
    return all;
}

/// Each starts a match with the teams and the house rules of the last.
std::vector<MenuShortcut> match_shortcuts(PartyScreen& menu) {
    const auto shortcut = [&host = menu.app().host](Way way, const QString& title, const QString& tip,
                                                    int key) {
        const Callback start = [&host, way] {
            host.start_anew(rules::Rules::name);
            const auto page = host.watch<rules::MatchSetup>();
            const bool has_rival = rules::bot_of(way) && rules::bot_of(page->usual_way);
            host.open(rules::new_match(page->setup, page->seed, has_rival ? page->usual_way : way,
                                       page->seating()));
        };
        return MenuShortcut{
            .title = title, .picture = picture_of(way), .tip = tip, .action = start, .key = key};
    };
    return {shortcut(Way::referee, name_of(Way::referee), description_of(Way::referee), Qt::Key_A),
            shortcut(Way::keyboard, name_of(Way::keyboard), description_of(Way::keyboard), Qt::Key_K),
            shortcut(Way::beginner, QObject::tr("The computer"),
                     QObject::tr("Against the computer, alone or as a pair"), Qt::Key_C)};
}

PartyGame tournament() {
    return {QObject::tr("Quadropus tournament"),
            QObject::tr("A duel of hand signs in pairs, with four hands a side. The winners go on.")};
}

} // namespace

GameListing listing() {
    return {.name = rules::Rules::name,
            .title = "Quadropus",
            .tagline = QObject::tr("A duel of hand signs, with four hands a side."),
            .players = QObject::tr("1–4 players"),
            .length = QObject::tr("5 min"),
            .rulebook = rulebook,
            .screen = [](App& app) -> GameListing::ScreenPointer {
                if (app.host.has<rules::MatchSetup>()) {
                    return std::make_unique<WaysScreen>(app);
                }
                return std::make_unique<MatchScreen>(app);
            },
            .picture = score_picture,
            .points = rules::Table::points,
            .best_words = best_words,
            .phone_words = QObject::tr("In Quadropus, phones hold secret hands."),
            .seat_keys = team_clusters,
            .tools = tools,
            .party_game = tournament,
            .awards = awards,
            .shortcuts = match_shortcuts,
            .captions = captions};
}

} // namespace parlour::ui::quadropus
