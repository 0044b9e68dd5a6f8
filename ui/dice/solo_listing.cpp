#include "ui/dice/solo_listing.hpp"

#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/marks.hpp"
#include "ui/dice/more_sheet.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/tour/tour_sheet.hpp"

namespace parlour::ui {

namespace {

/// Today's round as the guest left it, while that is the game's latest. Otherwise a new try.
Record daily_to_show(party::Party& party, const std::string& game) {
    if (const party::Library::Entry* saved = party.library().current(game);
        saved != nullptr && saved->progress.purpose == party::Purpose::ordinary) {
        const party::SoloView last = party.open_as<party::SoloTable>(saved->record())->view({}, {});
        if (last.mode.day() == party::day_number(today()) && last.player == party.player()) {
            return saved->record();
        }
    }
    return todays_round(party, game);
}

} // namespace

QString stage_picture(std::string_view game, int stage) {
    return QString("%1/art/stage-%2").arg(to_qt(game)).arg(stage);
}

std::vector<MenuShortcut> solo_shortcuts(PartyScreen& menu, const SoloGame& game) {
    const std::string name(game.name);
    party::Party& party = menu.app().party;
    const party::Tally tally = party.book().tallies(party.player())[name];
    const int day = party::day_number(today());
    const int streak = tally.daily_streak_on(day);
    QString daily_tip = tally.daily_day == day
                            ? QObject::tr("You have played today’s round.")
                            : QObject::tr("Today’s board and dice are the same for everyone.");
    if (streak > 0) {
        daily_tip += ' ' + days_running(streak) + '.';
    }
    const party::Library::Entry* saved = party.library().current(name);
    const bool under_way = saved != nullptr && saved->progress.expedition && saved->progress.unfinished;
    return {{.title = under_way ? QObject::tr("Go on exploring") : QObject::tr("Expedition"),
             .picture = "shell/art/expedition",
             .tip = QObject::tr("Eight rooms, and a charm for each win."),
             .fresh = under_way,
             .action = [&menu, &game] { menu.open<LevelSheet>(game); }},
            {.title = QObject::tr("Daily"),
             .picture = streak > 0 ? "shell/art/streak" : "shell/art/daily",
             .figure = streak > 0 ? QString::number(streak) : QObject::tr("new"),
             .tip = daily_tip,
             .fresh = tally.daily_day != day,
             .action = [&menu, name] { menu.app().go.resume(daily_to_show(menu.app().party, name)); }},
            {.title = QObject::tr("Tour"),
             .picture = "shell/art/star",
             .figure = QString::number(tally.all_stars()),
             .tip = QObject::tr("The tour: %1 of %2 stars").arg(tally.all_stars()).arg(3 * dice::stage_count),
             .action = [&menu, &game] { menu.open<TourSheet>(game); }},
            {.title = QObject::tr("Race"),
             .picture = "shell/art/crowd",
             .figure = QString("%1–%2").arg(party::Heat::fewest_racers).arg(party::Heat::most_racers),
             .tip = QObject::tr("The whole room plays at once, on phones or at the keyboard."),
             .action = [&menu, name] { menu.app().go.show_race(name); }}};
}

QString turn_words(const party::Standing& standing) {
    if (standing.over()) {
        return standing.result == dice::Result::won
                   ? QObject::tr("Won in %n turns", nullptr, standing.turns)
                   : QObject::tr("Lost in %n turns", nullptr, standing.turns);
    }
    const int turn = standing.turns + (standing.tray.waiting ? 1 : 0);
    return standing.actions == 0 ? QObject::tr("Ready to start")
                                 : QObject::tr("Turn %1").arg(std::max(1, turn));
}

QString solo_best_words(const std::string& way, int merit) {
    if (const int level = party::level_in_way(way); level > 0 || way == party::weekly_way) {
        return QString("%1 (%2)").arg(points_words(merit),
                                      level > 0 ? QObject::tr("Expedition, level %1").arg(level)
                                                : QObject::tr("Weekly expedition"));
    }
    const std::map<std::string, QString> ways{
        {"classic", QObject::tr("Classic")}, {"tactics", QObject::tr("Tactics")},
        {"tour", QObject::tr("Tour")},       {"daily", QObject::tr("Daily round")},
        {"contest", QObject::tr("Contest")}, {"house", QObject::tr("House rules")}};
    const QString turns = QObject::tr("%n turns", nullptr, -merit);
    return ways.contains(way) ? QString("%1 (%2)").arg(turns, ways.at(way)) : turns;
}

std::vector<Rule> solo_table_rules() {
    return {
        {key_picture(Qt::Key_D), QObject::tr("Your own dice"),
         QObject::tr("Prefer real dice? Press D, then click or type what you threw. U takes back a slip."),
         QString()},
        {key_picture(Qt::Key_T), QObject::tr("Want a say?"),
         QObject::tr("T switches to Tactics, with tokens that change a throw. M has expeditions, a tour and "
                     "contests."),
         QString()},
        {key_picture(Qt::Key_O), QObject::tr("House rules"),
         QObject::tr("Options has other ways to play, and the animation speed. Your round is always saved."),
         QString()}};
}

RulePage tactics_page() {
    const auto badge = [](bool swapped) -> Artist {
        return [swapped](QPainter& painter, const QRectF& box) {
            draw_badge(painter, square_at(box.center(), box.height() * 0.6), swapped);
        };
    };
    return {
        QObject::tr("Tactics, and more ways to play"),
        QObject::tr("While you have tokens, each throw waits for your decision."),
        {{badge(false), QObject::tr("Keep"),
          QObject::tr("Space plays the throw as it is, for free. Brass discs show where it leads.")},
         {badge(true), QObject::tr("Swap"),
          QObject::tr("One token trades the two numbers: drag one die onto the other. Blue tiles show where "
                      "that leads.")},
         {art("shell/art/tactics"), QObject::tr("Reroll"),
          QObject::tr("One token throws a die again: click it. On the board, a star marks what would win, "
                      "and a cross what would lose.")},
         {art("shell/art/hint"), QObject::tr("Hint and take back"),
          QObject::tr("H names the best choice. U undoes a keep or a swap. Both mark the round as helped.")},
         {art("shell/art/tour"), QObject::tr("The tour"),
          QObject::tr("Twelve stages, under More. A win earns one star, and good choices earn two.")},
         {art("shell/art/contest"), QObject::tr("Daily round and contest"),
          QObject::tr("Also under More: everyone gets the same dice. A contest’s are picked so that keeping "
                      "them all loses, and a win exists.")}}};
}

} // namespace parlour::ui
