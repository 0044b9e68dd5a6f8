#include "group/lobby.hpp"

#include "party/party.hpp"

namespace parlour::group {

Lobby::Lobby(party::Party& party, std::string_view game)
    : Gathering(std::string(game), party.roster(), party.roster().present(party.now())) {}

Lobby::Extras Lobby::usual_extras() const {
    return {guests().empty() ? 1U : 0U, guests().size() < fewest_players ? 2U : 0U};
}

std::optional<Lineup> Lobby::lineup(Extras extras) const {
    Lineup lineup{guests()};
    lineup.guests.resize(std::min(lineup.guests.size() + extras.nameless, most_players),
                         party::GuestId::nobody);
    lineup.robots = std::min(extras.robots, most_players - lineup.guests.size());
    const bool enough = !lineup.guests.empty() && lineup.guests.size() + lineup.robots >= fewest_players;
    return enough ? std::optional(lineup) : std::nullopt;
}

Record party_game(party::Party& party, const party::Fixture& fixture) {
    Lineup lineup;
    for (const std::vector<party::GuestId>& side : fixture.sides) {
        std::ranges::copy(side, std::back_inserter(lineup.guests));
    }
    lineup.guests.resize(std::min(lineup.guests.size(), most_players));
    lineup.robots = fewest_players - std::min(lineup.guests.size(), fewest_players);
    // By the order in which they came, and not that of the draw, so that they are the same all night.
    std::vector<party::GuestId> at_laptop = party.evening().guests();
    std::erase_if(at_laptop, [&](party::GuestId guest) {
        return fixture.attendance.reach_of(guest) >= party::Reach::awaited;
    });
    for (const party::GuestId guest : lineup.guests) {
        const auto keys = static_cast<std::size_t>(std::ranges::find(at_laptop, guest) - at_laptop.begin());
        lineup.keys.push_back(keys < std::min(at_laptop.size(), key_sets) ? std::optional(keys)
                                                                          : std::nullopt);
    }
    return new_game(fixture.game, lineup, party.roster(), fixture.seed);
}

std::unique_ptr<party::Activity> start(std::string_view game, party::Party& party, const NewGame& wanted) {
    if (wanted.fixture == nullptr) {
        return std::make_unique<Lobby>(party, game);
    }
    Record again = party_game(party, *wanted.fixture);
    again.seed = wanted.seed;
    return party.open(again);
}

} // namespace parlour::group
