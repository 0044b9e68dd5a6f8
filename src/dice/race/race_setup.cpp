#include "dice/race/race_setup.hpp"

namespace parlour::dice {

RaceEntry RaceSetup::entry(party::Party& party, const RaceWishes& wishes) const {
    RaceEntry entry{.sides = party::draw_sides(race_format, guests(),
                                               {party.book().tonight(party.now()), party.online}, 0),
                    .online = party.online,
                    .countdown = wishes.countdown,
                    .tricks = wishes.tricks == 1};
    // The keyboard's places go to those with names first.
    const auto at_keyboard = static_cast<std::size_t>(std::ranges::count_if(
        entry.sides, [&](const auto& side) { return std::ranges::count(entry.online, side.front()) == 0; }));
    const std::size_t nameless =
        std::min(static_cast<std::size_t>(wishes.nameless), RaceNotes::most_at_keyboard - at_keyboard);
    entry.sides.resize(std::min(entry.sides.size() + nameless, Heat::most_racers));
    for (int robot = 0; robot < wishes.robots && entry.sides.size() + entry.robots.size() < Heat::most_racers;
         ++robot) {
        entry.robots.push_back(static_cast<Robot>(wishes.strength == 0 ? robot % 3 : wishes.strength - 1));
    }
    return entry;
}

std::unique_ptr<party::Activity> race_to_continue(party::Party& party, const std::string& game) {
    const party::Library::Entry* saved = party.library().current(game);
    if (saved != nullptr && saved->progress.way == RaceTable::way && saved->progress.unfinished &&
        saved->progress.lasting) {
        return party.open(saved->record());
    }
    return std::make_unique<RaceSetup>(party, game);
}

Record party_race(const DiceGame& game, party::Party& party, const party::Fixture& fixture) {
    return race_record(game,
                       {fixture.sides, party.online, {}, fixture.way == 0 ? RaceNotes::usual_countdown : 0},
                       party.roster(), fixture.seed);
}

} // namespace parlour::dice
