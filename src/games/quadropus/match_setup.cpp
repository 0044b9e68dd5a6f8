#include "games/quadropus/match_setup.hpp"

namespace parlour::quadropus {
namespace {

Way way_for(const party::Fixture& fixture) {
    const auto has_phone = [&](const std::vector<party::GuestId>& side) {
        return std::ranges::any_of(side, [&](party::GuestId guest) {
            return fixture.attendance.reach_of(guest) >= party::Reach::awaited;
        });
    };
    const auto lacks_arms = [](const std::vector<party::GuestId>& side) { return side.size() < 2; };
    return std::ranges::all_of(fixture.sides, has_phone) || std::ranges::any_of(fixture.sides, lacks_arms)
               ? Way::keyboard
               : Way::referee;
}

} // namespace

MatchSetup::MatchSetup(party::Party& party, const NewGame& wanted)
    : Activity(std::string(Rules::name), empty_seating(party.roster())), seed(wanted.seed) {
    if (wanted.last == nullptr) {
        seating_.sit(party.player(), 0);
        return;
    }
    const std::unique_ptr<party::Table> last = party.open(*wanted.last);
    const TableView view = dynamic_cast<const Table&>(*last).view({}, {});
    std::tie(setup, usual_way) = std::tie(view.setup, view.way);
    const party::Seating& before = wanted.seating != nullptr ? *wanted.seating : last->seating();
    for (std::size_t seat = 0; seat < before.seats().size(); ++seat) {
        for (const party::GuestId guest : before.named(seat)) {
            seating_.sit(guest, seat);
        }
    }
}

Record tournament_match(party::Party& party, const party::Fixture& fixture) {
    party::Seating seating = empty_seating(party.roster());
    for (std::size_t side = 0; side < both_teams.size(); ++side) {
        // In a team of more than two, each has one hand.
        for (std::size_t member = 0; const party::GuestId guest : fixture.sides.at(side)) {
            const std::size_t seat = (2 * side) + (member++ % 2);
            seating.set_capacity(seat, seating.seats()[seat].guests.size() + 1);
            seating.sit(guest, seat);
        }
    }
    return new_match({}, fixture.seed, way_for(fixture), seating);
}

std::unique_ptr<party::Activity> start_match(party::Party& party, const NewGame& wanted) {
    if (wanted.fixture != nullptr) {
        return party.open(tournament_match(party, *wanted.fixture));
    }
    return std::make_unique<MatchSetup>(party, wanted);
}

} // namespace parlour::quadropus
