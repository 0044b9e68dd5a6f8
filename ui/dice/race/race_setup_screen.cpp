#include "ui/dice/race/race_setup_screen.hpp"

#include "party/evening/draw.hpp"
#include "ui/kit/button.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

constexpr party::Format race_format{party::Format::race, 8, false, party::RaceNotes::most_at_keyboard};
constexpr int mixed_strengths = 0;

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
    for (const int seconds : {party::RaceNotes::usual_countdown, 0}) {
        ways << countdown_words(seconds);
    }
    return {race_format, race_title(game),
            game.aim() + ' ' +
                RaceSetupScreen::tr("Everybody gets the same dice, and a few tokens to change them."),
            ways};
}

Record race_record_for(App& app, const SoloGame& game, const party::Fixture& fixture) {
    const int countdown = fixture.way == 0 ? party::RaceNotes::usual_countdown : 0;
    return party::race_record(*game.any_round(), {fixture.sides, app.phones.online(), {}, countdown},
                              app.party.roster(), fixture.seed);
}

RaceSetupScreen::RaceSetupScreen(App& app, const SoloGame& game)
    : RoomScreen(app, app.party.roster().present(app.party.now())), game_(game),
      summary_(new Label({}, {23, theme::chalk, true, left})),
      start_(new Button(Button::brass, tr("Start the race"), shortcut::next, [this] { start(); })) {
    // So that Space alone gives a race.
    nameless_ = guests().empty() ? 1 : 0;
    robots_ = guests().size() < party::Heat::fewest_racers ? 2 : 0;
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
    const QStringList strengths{tr("mixed"), tr("%1: easy").arg(robot_name(party::Robot::easy)),
                                tr("%1: fair").arg(robot_name(party::Robot::fair)),
                                tr("%1: perfect").arg(robot_name(party::Robot::perfect))};
    auto* who = new Panel(card_ground(), column({new Label(tr("Who races?"), {30, theme::ink, true, left}),
                                                 Box(new Attendance(*this)).fill()})
                                             .padded(22, 16));
    auto* how = new Panel(
        card_ground(),
        column(
            {new Label(race_for_party(game).explanation, {22, theme::ink, false, left}),
             Box(new Drawing(art(app.game(game.name).tile()))).fill(),
             question(tr("More, with no name"), counts_to(party::RaceNotes::most_at_keyboard), nameless_),
             question(tr("Robots"), counts_to(party::Heat::most_racers - 1), robots_),
             question(tr("Their strength"), strengths, strength_),
             question(tr("Tricks"), {tr("none"), tr("nudge, flip and match")}, tricks_),
             new Choice(tr("Time to decide"), clocks,
                        static_cast<int>(std::ranges::find(countdowns, countdown_) - countdowns.begin()),
                        [this](int index) { countdown_ = countdowns.at(static_cast<std::size_t>(index)); })})
            .spaced(8)
            .padded(22, 16));
    const Box cards = by_width(row({Box(who).fill(6), Box(how).fill(5)}).spaced(18),
                               column({Box(who).fill(), how}).spaced(18));
    lay_under_bar(back_link(), race_title(game),
                  {phones_link(), link(tr("Rules"), shortcut::rules,
                                       [this] { open<RulebookSheet>(Rulebook{race_page(game_)}); })},
                  column({cards.fill(), row({Box(summary_).fill(), Box(start_).at_least(360, 74)})}));
    connect(this, &RoomScreen::guestsChanged, this, &RaceSetupScreen::present);
    present();
}

party::RaceEntry RaceSetupScreen::entry() const {
    party::RaceEntry entry{
        .sides = {}, .online = app().phones.online(), .countdown = countdown_, .tricks = tricks_ == 1};
    entry.sides = party::draw_sides(race_format, guests(),
                                    {app().party.book().tonight(app().party.now()), entry.online}, 0);
    // The keyboard's places go to those with names first.
    const auto at_keyboard = std::ranges::count_if(
        entry.sides, [&](const auto& side) { return std::ranges::count(entry.online, side.front()) == 0; });
    const auto nameless =
        std::min<std::size_t>(static_cast<std::size_t>(nameless_),
                              party::RaceNotes::most_at_keyboard - static_cast<std::size_t>(at_keyboard));
    entry.sides.resize(std::min(entry.sides.size() + nameless, party::Heat::most_racers));
    for (int robot = 0;
         robot < robots_ && entry.sides.size() + entry.robots.size() < party::Heat::most_racers; ++robot) {
        entry.robots.push_back(
            static_cast<party::Robot>(strength_ == mixed_strengths ? robot % 3 : strength_ - 1));
    }
    return entry;
}

void RaceSetupScreen::present() {
    const party::RaceEntry now = entry();
    const auto on_phones = static_cast<std::size_t>(std::ranges::count_if(
        guests(), [&](party::GuestId guest) { return std::ranges::count(now.online, guest) > 0; }));
    const bool enough =
        !now.sides.empty() && now.sides.size() + now.robots.size() >= party::Heat::fewest_racers;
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

void RaceSetupScreen::start() {
    app().go.resume(party::race_record(*game_.any_round(), entry(), app().party.roster(), fresh_seed()));
}

PhoneView RaceSetupScreen::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/,
                                      const QSet<std::size_t>& /*with_phones*/) {
    return {.moment = "set-up", .message = tr("You’re in the race.") + '\n' + game_.aim()};
}

} // namespace parlour::ui
