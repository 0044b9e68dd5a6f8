#include "ui/dice/ways.hpp"

#include "dice/contest/contest.hpp"
#include "ui/dice/contest/contest_sheets.hpp"
#include "ui/dice/daily/daily_look.hpp"
#include "ui/dice/expedition/expedition_look.hpp"
#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/tour/tour_look.hpp"
#include "ui/dice/tour/tour_sheet.hpp"

namespace parlour::ui {
namespace {

const std::array<WayLook, 5>& looks() {
    static const std::array all{WayLook(), tour_look(), daily_look(), contest_look(), expedition_look()};
    return all;
}

} // namespace

const WayLook& look_of(std::string_view way) {
    return *std::ranges::find(looks(), way, &WayLook::way);
}

const WayLook* look_off_board(const party::Activity& activity) {
    const auto* look = std::ranges::find_if(looks(), [&](const WayLook& any) {
        return any.is_off_board != nullptr && any.is_off_board(activity);
    });
    return look == looks().end() ? nullptr : look;
}

std::vector<MenuShortcut> way_shortcuts(PartyScreen& menu, const SoloGame& game) {
    return {expedition_shortcut(menu, game),
            daily_shortcut(menu.app(), game),
            tour_shortcut(menu, game),
            {.title = QObject::tr("Together"),
             .picture = "shell/art/crowd",
             .figure = "2–24",
             .tip = QObject::tr("The whole room plays at once, on phones or at the keyboard."),
             .fresh = menu.app().continues_together(game.name()),
             .action = [&app = menu.app(), &game] { app.play_together(game.name()); }}};
}

std::vector<std::pair<ChoiceCard::Face, Callback>> way_cards(PartyScreen& screen, const SoloGame& game) {
    host::GameHost& host = screen.app().host;
    const auto plain = [&](int preset) -> Callback {
        return
            [&host, &game, preset] { host.open(dice::round_of({game.name(), preset, host.fresh_seed()})); };
    };
    return {
        {{art("shell/art/classic"), QObject::tr("Classic"),
          QObject::tr("Throw the dice, and see what happens.")},
         plain(dice::classic_preset)},
        {{art("shell/art/tactics"), QObject::tr("Tactics"),
          QObject::tr("Three tokens to reroll or swap. Spend them well.")},
         plain(dice::tactics_preset)},
        {{art("shell/art/tour"), QObject::tr("Tour"), QObject::tr("Twelve stages, each with a new idea.")},
         [&] { screen.open<TourSheet>(game); }},
        {{art("shell/art/daily"), QObject::tr("Daily round"),
          QObject::tr("Today’s board and dice are the same for everyone.")},
         [&] { host.open(dice::daily_record(game.name(), today(screen.app()))); }},
        {{art("shell/art/contest"), QObject::tr("Contest"),
          QObject::tr("2 to 12 guests take turns at the same dice.")},
         [&] { screen.open<ContestSheet>(game); }},
        {{art("shell/art/expedition"), QObject::tr("Expedition"),
          QObject::tr("Eight rooms, and a charm for each win.")},
         [&] { screen.open<LevelSheet>(game); }}};
}

QString category_words(const std::string& category, int merit) {
    if (const QString own = expedition_best_words(category, merit); !own.isEmpty()) {
        return own;
    }
    const std::map<std::string, QString> names{
        {"classic", QObject::tr("Classic")}, {"tactics", QObject::tr("Tactics")},
        {"tour", QObject::tr("Tour")},       {"daily", QObject::tr("Daily round")},
        {"contest", QObject::tr("Contest")}, {"house", QObject::tr("House rules")}};
    const QString turns = QObject::tr("%n turns", nullptr, -merit);
    return names.contains(category) ? QString("%1 (%2)").arg(turns, names.at(category)) : turns;
}

QString dice_points_words(const QString& others) {
    return QObject::tr("A win: %1, a contest %2. Playing alone scores 1, once in each game.")
        .arg(others)
        .arg(dice::ContestTable::points);
}

std::vector<AwardKind> dice_awards() {
    // All but the last were earned in races, and may still be among a guest book's scores.
    return {{"climb", 30, QObject::tr("Strongest finish"), QObject::tr("Late charger"),
             [](int figure) { return QObject::tr("Climbed %n places in a race", nullptr, figure); },
             "shell/art/flag"},
            {"decision", 62, QObject::tr("Best decision"), QObject::tr("Cool head"),
             [](int) { return QObject::tr("Turned the odds with a single choice"); }, "shell/art/tactics"},
            {"luck", 64, QObject::tr("Luckiest dice"), QObject::tr("Friend of the dice"),
             [](int) { return QObject::tr("Had the dice on their side"); }, "shell/art/die-6"},
            {dice::feat::quick_win, 58, QObject::tr("Quickest win"), QObject::tr("Quick off the mark"),
             [](int figure) { return QObject::tr("Won at dice in %n turns", nullptr, figure); },
             "shell/art/die-1"}};
}

} // namespace parlour::ui
