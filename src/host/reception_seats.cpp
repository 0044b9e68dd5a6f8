// Where a phone's guest sits.
#include "host/reception.hpp"

#include <algorithm>

namespace parlour::host {

using party::GuestId;

bool Reception::offers_seats() const {
    return has_table() && activity()->admission() == party::Admission::picks_a_seat &&
           !host_.is_party_night();
}

std::optional<std::size_t> Reception::seat_of(const Phone& phone) const {
    return has_table() && guest_of(phone) != GuestId::nobody ? activity()->seating().seat_of(guest_of(phone))
                                                             : std::nullopt;
}

std::optional<GuestId> Reception::vacancy(std::size_t seat) const {
    const party::Seating& seating = activity()->seating();
    if (!offers_seats() || seat >= seating.seats().size()) {
        return std::nullopt;
    }
    const std::vector<GuestId> sitters = seating.named(seat);
    if (sitters.size() < seating.seats()[seat].capacity) {
        return GuestId::nobody;
    }
    // A set-up page opens with the names of last time, which may have been last year.
    const auto absent = std::ranges::find_if(sitters, [this](GuestId sitter) {
        return !roster().is_present(sitter, party_.now()) && !host_.attendance().phones.contains(sitter);
    });
    return host_.has<party::Table>() || absent == sitters.end() ? std::nullopt : std::optional(*absent);
}

std::vector<std::size_t> Reception::free_seats() const {
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; offers_seats() && seat < activity()->seating().seats().size(); ++seat) {
        if (vacancy(seat)) {
            seats.push_back(seat);
        }
    }
    return seats;
}

bool Reception::may_join(const Phone& phone) const {
    return has_table() && !seat_of(phone) && phone.wanted == GuestId::nobody &&
           host_.can_join(guest_of(phone));
}

bool Reception::may_stand(const Phone& phone) const {
    return offers_seats() && seat_of(phone) && is_between_games(phone);
}

void Reception::seat_guest(GuestId guest, std::optional<std::size_t> seat) {
    if (!seat) {
        host_.stand(guest);
    } else if (const std::optional<GuestId> instead_of = vacancy(*seat);
               instead_of && guest != GuestId::nobody) {
        host_.sit(guest, *seat, *instead_of);
    }
}

void Reception::sit(Phone& phone, std::size_t seat) {
    if (offers_seats() && !seat_of(phone) && phone.wanted == GuestId::nobody && vacancy(seat)) {
        seat_guest(ensure_guest(phone), seat);
        changed();
        on_deed({Deed::seated, name_of(phone)});
    }
}

void Reception::join(Phone& phone) {
    if (may_join(phone)) {
        host_.join(ensure_guest(phone));
        changed();
        on_deed({Deed::seated, name_of(phone)});
    }
}

void Reception::join_unasked(Phone& phone) {
    if (guest_of(phone) != GuestId::nobody && free_seats().empty()) {
        join(phone);
    }
}

void Reception::stand(Phone& phone) {
    if (may_stand(phone)) {
        host_.stand(guest_of(phone));
        changed();
    }
}

void Reception::move(Phone& phone, std::optional<std::size_t> seat) {
    const std::optional<std::size_t> former = seat_of(phone);
    if (!offers_seats() || seat == former || (seat && !vacancy(*seat))) {
        return;
    }
    const GuestId guest = ensure_guest(phone);
    seat_guest(guest, seat);
    remember({{Deed::moved, name_of(phone)},
              [this, guest, former] { seat_guest(guest, former); },
              host_.activities_begun()});
}

} // namespace parlour::host
