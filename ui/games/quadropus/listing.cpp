#include "ui/games/quadropus/listing.hpp"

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
    return {{rules::feat::comeback, 20, QObject::tr("Best comeback"), QObject::tr("Never say die"),
             [](int figure) { return QObject::tr("Won from %n rounds behind", nullptr, figure); }}};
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
            QObject::tr("Rock, paper, scissors in pairs, with four hands a side. The winners go on."),
            {name_of(Way::referee), QObject::tr("Keyboard or phones")}};
}

} // namespace

GameListing listing() {
    return {.name = rules::Rules::name,
            .title = "Quadropus",
            .tagline = QObject::tr("Rock, paper, scissors with four hands a side."),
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
            .shortcuts = match_shortcuts};
}

} // namespace parlour::ui::quadropus
