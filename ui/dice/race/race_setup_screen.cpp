#include "ui/dice/race/race_setup_screen.hpp"

#include "party/evening/draw.hpp"
#include "ui/dice/race/race_screen.hpp"
#include "ui/kit/button.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

QStringList counts_to(int most) {
    QStringList counts{RaceSetupScreen::tr("none")};
    for (int count = 1; count <= most; ++count) {
        counts << QString::number(count);
    }
    return counts;
}

} // namespace

PartyGame race_for_party(const SoloGame& game) {
    QStringList ways;
    for (const int seconds : {dice::RaceNotes::usual_countdown, 0}) {
        ways << countdown_words(seconds);
    }
    return {race_title(game),
            game.aim() + ' ' +
                RaceSetupScreen::tr("Everybody gets the same dice, and a few tokens to change them."),
            ways};
}

WayLook race_look() {
    return {.way = dice::RaceTable::way,
            .title = [] { return QObject::tr("%1, race"); },
            .is_off_board =
                [](const party::Activity& activity) {
                    return dynamic_cast<const dice::SoloTable*>(&activity) == nullptr;
                },
            .screen = [](App& app, const SoloGame& game) -> GameListing::ScreenPointer {
                if (app.host.has<dice::RaceSetup>()) {
                    return std::make_unique<RaceSetupScreen>(app, game);
                }
                return std::make_unique<RaceScreen>(app, game);
            }};
}

MenuShortcut race_shortcut(App& app, const SoloGame& game) {
    return {.title = QObject::tr("Race"),
            .picture = "shell/art/crowd",
            .figure = QString("%1–%2").arg(dice::Heat::fewest_racers).arg(dice::Heat::most_racers),
            .tip = QObject::tr("The whole room plays at once, on phones or at the keyboard."),
            .action = [&app, &game] { play_together(app, game); }};
}

RaceSetupScreen::RaceSetupScreen(App& app, const SoloGame& game)
    : RoomScreen(app), game_(game), setup_(app.host.watch<dice::RaceSetup>()),
      summary_(new Label({}, {23, theme::chalk, true, left})),
      start_(new Button(Button::brass, tr("Start the race"), shortcut::next, [this, &app] {
          app.host.open(dice::race_record(game_.rules, entry(), app.party.roster(), app.host.fresh_seed()));
      })) {
    const auto question = [this](const QString& words, const QStringList& answers, int& answer) {
        return new Choice(words, answers, answer, [this, &answer](int index) {
            answer = index;
            present();
        });
    };
    QStringList clocks;
    for (const int seconds : countdowns) {
        clocks << countdown_words(seconds);
    }
    const QStringList strengths{tr("mixed"), tr("%1: easy").arg(robot_name(dice::Robot::easy)),
                                tr("%1: fair").arg(robot_name(dice::Robot::fair)),
                                tr("%1: perfect").arg(robot_name(dice::Robot::perfect))};
    auto* who = new Panel(card_ground(), column({new Label(tr("Who races?"), {30, theme::ink, true, left}),
                                                 Box(new Attendance(*this)).fill()})
                                             .padded(22, 16));
    auto* how = new Panel(
        card_ground(),
        column(
            {new Label(race_for_party(game).explanation, {22, theme::ink, false, left}),
             Box(new Drawing(art(app.game(game.name()).tile()))).fill(),
             question(tr("More, with no name"), counts_to(dice::RaceNotes::most_at_keyboard),
                      wishes_.nameless),
             question(tr("Robots"), counts_to(dice::Heat::most_racers - 1), wishes_.robots),
             question(tr("Their strength"), strengths, wishes_.strength),
             question(tr("Tricks"), {tr("none"), tr("nudge, flip and match")}, wishes_.tricks),
             new Choice(
                 tr("Time to decide"), clocks,
                 static_cast<int>(std::ranges::find(countdowns, wishes_.countdown) - countdowns.begin()),
                 [this](int index) { wishes_.countdown = countdowns.at(static_cast<std::size_t>(index)); })})
            .spaced(8)
            .padded(22, 16));
    const Box cards = by_width(row({Box(who).fill(6), Box(how).fill(5)}).spaced(18),
                               column({Box(who).fill(), how}).spaced(18));
    lay_under_bar(back_link(), race_title(game),
                  {phones_link(), rules_link([&game] { return Rulebook{race_page(game)}; })},
                  column({cards.fill(), row({Box(summary_).fill(), Box(start_).at_least(360, 74)})}));
    connect(this, &RoomScreen::guestsChanged, this, &RaceSetupScreen::present);
    present();
}

void RaceSetupScreen::present() {
    const dice::RaceEntry now = entry();
    const auto on_phones = static_cast<std::size_t>(std::ranges::count_if(
        guests(), [&](party::GuestId guest) { return std::ranges::count(now.online, guest) > 0; }));
    const bool enough =
        !now.sides.empty() && now.sides.size() + now.robots.size() >= dice::Heat::fewest_racers;
    QString words = tr("On phones: %1. At the keyboard: %2. Robots: %3.")
                        .arg(on_phones)
                        .arg(now.sides.size() - on_phones)
                        .arg(now.robots.size());
    if (guests().size() > now.sides.size()) {
        words += ' ' + tr("The keyboard takes four, so they race in teams.");
    }
    summary_->set_text(enough ? words : tr("A race takes two racers, and one of them a person."));
    start_->setEnabled(enough);
}

PhoneView RaceSetupScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/,
                                      const QSet<std::size_t>& /*with_phones*/) {
    return {.moment = "set-up", .message = tr("You’re in the race.") + '\n' + game_.aim()};
}

} // namespace parlour::ui
