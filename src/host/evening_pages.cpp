#include "host/evening_pages.hpp"

namespace parlour::host {

void Programme::store(party::Party& party) {
    seating_ = party::Seating(party.roster(), {});
    for (const party::GuestId guest : party.evening().guests()) {
        Gathering::join(guest, {});
    }
}

party::DrawBasis draw_basis(party::Party& party) {
    return {party.book().tonight(party.now())};
}

std::optional<party::ProgrammeItem> next_up(party::Party& party) {
    return party.evening().upcoming(draw_basis(party));
}

} // namespace parlour::host
