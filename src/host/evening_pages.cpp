#include "host/evening_pages.hpp"

#include "party/evening/awards.hpp"

namespace parlour::host {
namespace {

std::vector<party::GuestId> awarded(party::Party& party) {
    std::vector<party::GuestId> guests;
    std::ranges::transform(party::awards_for(party.book().tonight(party.now()), party.evening().guests()),
                           std::back_inserter(guests), &party::Award::guest);
    return guests;
}

} // namespace

void Programme::store(party::Party& party) {
    const std::vector<party::GuestId> here = guests();
    party.change_evening([&](party::Evening& evening) {
        for (const party::GuestId guest : std::vector(evening.guests())) {
            if (std::ranges::count(here, guest) == 0) {
                evening.dismiss(guest);
            }
        }
        for (const party::GuestId guest : here) {
            evening.welcome(guest);
        }
    });
}

Finale::Finale(party::Party& party) : Gathering({}, party.roster(), awarded(party)) {}

party::DrawBasis draw_basis(party::Party& party) {
    return {party.book().tonight(party.now())};
}

std::optional<party::ProgrammeItem> next_up(party::Party& party) {
    std::optional<party::ProgrammeItem> item = party.evening().upcoming(draw_basis(party));
    const std::vector<party::GuestId> here = party.evening().guests();
    for (std::vector<party::GuestId>& side :
         item ? std::span(item->sides) : std::span<std::vector<party::GuestId>>()) {
        if (std::ranges::find_first_of(side, here) != side.end()) {
            std::erase_if(side, [&](party::GuestId guest) { return std::ranges::count(here, guest) == 0; });
        }
    }
    return item;
}

} // namespace parlour::host
