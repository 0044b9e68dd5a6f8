#include "host/evening_pages.hpp"

namespace parlour::host {

void Programme::store(party::Party& party) {
    seating_ = party::Seating(party.roster(), {});
    for (const party::GuestId guest : party.evening().guests()) {
        Gathering::join(guest, {});
    }
}

party::DrawBasis draw_basis(party::Party& party) {
    party::DrawBasis basis{party.book().tonight(party.now())};
    for (const party::GuestId guest : party.evening().guests()) {
        basis.partners[guest] = party.roster().needs_of(guest).plays_with;
    }
    return basis;
}

party::Standings standings(party::Party& party) {
    return party::standings_of(party.book().tonight(party.now()), party.evening().guests());
}

std::optional<party::ProgrammeItem> next_up(party::Party& party) {
    return party.evening().upcoming(draw_basis(party));
}

} // namespace parlour::host
