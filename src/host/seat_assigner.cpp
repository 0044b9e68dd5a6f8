#include "host/seat_assigner.hpp"

#include "party/names.hpp"

namespace parlour::host {

using party::GuestId;

SeatAssigner::SeatAssigner(GameHost& host, std::vector<Phone>& phones)
    : host_(host), party_(host.party()), phones_(phones) {
    party_.change_guests([&](party::GuestBook& book) {
        for (Phone& phone : phones_) {
            const GuestId known = book.roster().resolve(phone.guest);
            phone.guest.id = known == GuestId::nobody ? party::fresh_guest_id() : known;
        }
    });
}

void SeatAssigner::restore_seats() {
    if (!offers_seats()) {
        return;
    }
    const std::vector<party::Seat>& all = seating().seats();
    for (Phone& phone : phones_) {
        const auto last = phone.seats.find(table_name());
        const auto found =
            last == phone.seats.end() ? all.end() : std::ranges::find(all, last->second, &party::Seat::id);
        const auto seat = static_cast<std::size_t>(found - all.begin());
        if (found != all.end() && !seat_of(phone) && has_room_at(seat) &&
            roster().find(who_gives_way(seat)) == nullptr) {
            move(phone, seat);
        }
    }
}

bool SeatAssigner::has_room_at(std::size_t seat) const {
    return phones_at(seat).size() < seating().seats().at(seat).capacity;
}

bool SeatAssigner::has_free_seat() const {
    for (std::size_t seat = 0; offers_seats() && seat < seating().seats().size(); ++seat) {
        if (has_room_at(seat)) {
            return true;
        }
    }
    return false;
}

std::optional<std::size_t> SeatAssigner::seat_of(const Phone& phone) const {
    return has_table() ? seating().seat_of(phone.guest.id) : std::nullopt;
}

std::vector<const Phone*> SeatAssigner::phones_at(std::size_t seat) const {
    std::vector<const Phone*> there;
    for (const Phone& phone : phones_) {
        if (seat_of(phone) == seat) {
            there.push_back(&phone);
        }
    }
    return there;
}

bool SeatAssigner::has_phone(GuestId guest) const {
    return std::ranges::any_of(phones_,
                               [&](const Phone& phone) { return roster().same(phone.guest.id, guest); });
}

std::vector<GuestId> SeatAssigner::guests_without_phones() const {
    std::vector<GuestId> guests = roster().present(party_.now());
    std::erase_if(guests, [this](GuestId guest) { return has_phone(guest); });
    return guests;
}

GuestId SeatAssigner::who_gives_way(std::size_t seat) const {
    const party::Seat& place = seating().seats().at(seat);
    if (place.guests.size() < place.capacity) {
        return GuestId::nobody;
    }
    return std::ranges::min(place.guests, {}, [this](GuestId guest) {
        return std::pair(has_phone(guest), roster().find(guest) != nullptr);
    });
}

void SeatAssigner::move(Phone& phone, std::optional<std::size_t> seat) {
    if (!offers_seats()) {
        return;
    }
    host_.stand(phone.guest.id);
    if (!seat) {
        return;
    }
    const GuestId sitter = who_gives_way(*seat);
    if (roster().find(phone.guest.id) == nullptr && roster().find(sitter) != nullptr && !has_phone(sitter)) {
        become(phone, sitter);
    } else {
        host_.sit(phone.guest.id, *seat, sitter);
    }
}

void SeatAssigner::add_seat(Phone& phone, const std::function<std::string(int)>& numbered) {
    if (roster().find(phone.guest.id) == nullptr) {
        // A number that nobody has had, or this guest would inherit a stranger's results.
        int number = phone.number;
        while (roster().find_name(numbered(number)) != nullptr) {
            ++number;
        }
        give_name(phone, numbered(number));
    }
    // A full roster takes nobody.
    host_.join(roster().listed_id(phone.guest.id));
}

void SeatAssigner::give_name(Phone& phone, const std::string& typed) {
    const std::vector<std::string> names = party::names_in(typed);
    const std::string name = names.empty() || roster().find_name(typed) != nullptr ? typed : names.front();
    if (const party::Guest* known = roster().find_name(name);
        known != nullptr && (!phone.made_guest || known->id != phone.guest.id)) {
        become(phone, known->id);
        return;
    }
    // A guest who has played keeps their name and record: the phone has been handed on.
    const bool listed = roster().find(phone.guest.id) != nullptr;
    if (!phone.made_guest || (listed && !party_.book().tallies(phone.guest.id).empty())) {
        phone.made_guest = false;
        become(phone, party::fresh_guest_id());
        phone.made_guest = true;
    }
    party_.change_guests([&](party::GuestBook& book) {
        book.roster().retype(phone.guest.id, name);
        book.roster().see(phone.guest.id, party_.now());
    });
    host_.refresh();
}

void SeatAssigner::become(Phone& phone, GuestId guest) {
    const std::optional<std::size_t> seat = seat_of(phone);
    if (has_phone(guest) || (seat && seating().seat_of(guest))) {
        return;
    }
    const GuestId former = std::exchange(phone.guest.id, guest);
    if (seat) {
        host_.sit(guest, *seat, former);
    }
    party_.change_guests([&](party::GuestBook& book) {
        // What it had made up was only the start of this name.
        if (std::exchange(phone.made_guest, false) && book.roster().find(former) != nullptr &&
            book.tallies(former).empty()) {
            book.roster().retype(former, {});
        }
        book.roster().see(guest, party_.now());
    });
}

bool SeatAssigner::take_notes() {
    bool changed = false;
    for (Phone& phone : phones_) {
        const auto before = std::pair(phone.guest, phone.seats);
        phone.guest = roster().mention(phone.guest.id);
        if (has_table()) {
            const std::string game = table_name();
            phone.seats.erase(game);
            if (const std::optional<std::size_t> seat = seat_of(phone)) {
                phone.seats[game] = seating().seats()[*seat].id;
            }
        }
        changed = changed || before != std::pair(phone.guest, phone.seats);
    }
    return changed;
}

} // namespace parlour::host
