#include "ui/phones/seat_assigner.hpp"

#include "party/names.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::phones {
namespace {

using party::GuestId;

QString numbered_guest(int number) {
    return QObject::tr("Guest %1").arg(number);
}

} // namespace

SeatAssigner::SeatAssigner(party::Party& party, PhoneList& list) : party_(party), list_(list) {
    party.change_guests([&](party::GuestBook& book) {
        for (RoomPhone& phone : list.phones) {
            const GuestId known = book.roster().resolve(phone.guest);
            phone.guest.id = known == GuestId::nobody ? party::fresh_guest_id() : known;
        }
    });
}

void SeatAssigner::set_screen(PhoneScreen* screen) {
    screen_ = screen;
    if (!offers_seats()) {
        return;
    }
    const std::vector<party::Seat>& all = screen->seating().seats();
    for (RoomPhone& phone : list_.phones) {
        const auto last = phone.seats.find(screen->game_name());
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
    return phones_at(seat).size() < screen_->seating().seats().at(seat).capacity;
}

bool SeatAssigner::has_free_seat() const {
    for (std::size_t seat = 0; offers_seats() && seat < screen_->seating().seats().size(); ++seat) {
        if (has_room_at(seat)) {
            return true;
        }
    }
    return false;
}

std::vector<PhoneSeat> SeatAssigner::seats() const {
    return has_table() ? screen_->phone_seats() : std::vector<PhoneSeat>();
}

QSet<std::size_t> SeatAssigner::seats_with_phones() const {
    QSet<std::size_t> taken;
    for (const RoomPhone& phone : list_.phones) {
        if (const std::optional<std::size_t> seat = seat_of(phone)) {
            taken << *seat;
        }
    }
    return taken;
}

std::optional<std::size_t> SeatAssigner::seat_of(const RoomPhone& phone) const {
    return has_table() ? screen_->seating().seat_of(phone.guest.id) : std::nullopt;
}

std::vector<const RoomPhone*> SeatAssigner::phones_at(std::size_t seat) const {
    std::vector<const RoomPhone*> there;
    for (const RoomPhone& phone : list_.phones) {
        if (seat_of(phone) == seat) {
            there.push_back(&phone);
        }
    }
    return there;
}

QString SeatAssigner::name_of(const RoomPhone& phone) const {
    return guest_name(roster(), phone.guest.id, numbered_guest(phone.number));
}

bool SeatAssigner::has_phone(GuestId guest) const {
    return std::ranges::any_of(list_.phones,
                               [&](const RoomPhone& phone) { return roster().same(phone.guest.id, guest); });
}

std::vector<GuestId> SeatAssigner::guests_without_phones() const {
    std::vector<GuestId> guests = roster().present(party_.now());
    std::erase_if(guests, [this](GuestId guest) { return has_phone(guest); });
    return guests;
}

GuestId SeatAssigner::who_gives_way(std::size_t seat) const {
    const party::Seat& place = screen_->seating().seats().at(seat);
    if (place.guests.size() < place.capacity) {
        return GuestId::nobody;
    }
    return std::ranges::min(place.guests, {}, [this](GuestId guest) {
        return std::pair(has_phone(guest), roster().find(guest) != nullptr);
    });
}

void SeatAssigner::move(RoomPhone& phone, std::optional<std::size_t> seat) {
    if (!offers_seats()) {
        return;
    }
    screen_->seating().stand(phone.guest.id);
    if (seat) {
        const GuestId sitter = who_gives_way(*seat);
        if (roster().find(phone.guest.id) == nullptr && roster().find(sitter) != nullptr &&
            !has_phone(sitter)) {
            become(phone, sitter);
        } else {
            screen_->seating().sit(phone.guest.id, *seat, sitter);
        }
    }
    screen_->seating_changed();
}

void SeatAssigner::add_seat(RoomPhone& phone) {
    if (roster().find(phone.guest.id) == nullptr) {
        // A number that nobody has had, or this guest would inherit a stranger's results.
        int number = phone.number;
        while (roster().find_name(numbered_guest(number).toStdString()) != nullptr) {
            ++number;
        }
        give_name(phone, numbered_guest(number).toStdString());
    }
    // A full roster takes nobody.
    if (const GuestId guest = roster().listed_id(phone.guest.id); guest != GuestId::nobody) {
        party_.change_guests([&](party::GuestBook& book) { book.roster().see(guest, party_.now()); });
        screen_->add_seat(guest);
    }
}

void SeatAssigner::give_name(RoomPhone& phone, const std::string& typed) {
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
    if (seat_of(phone)) {
        screen_->seating_changed();
    }
}

void SeatAssigner::become(RoomPhone& phone, GuestId guest) {
    const std::optional<std::size_t> seat = seat_of(phone);
    if (has_phone(guest) || (seat && screen_->seating().seat_of(guest))) {
        return;
    }
    const GuestId former = std::exchange(phone.guest.id, guest);
    if (seat) {
        screen_->seating().sit(guest, *seat, former);
        screen_->seating_changed();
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
    for (RoomPhone& phone : list_.phones) {
        const auto before = std::pair(phone.guest, phone.seats);
        phone.guest = roster().mention(phone.guest.id);
        if (has_table()) {
            const std::string game(screen_->game_name());
            phone.seats.erase(game);
            if (const std::optional<std::size_t> seat = seat_of(phone)) {
                phone.seats[game] = screen_->seating().seats()[*seat].id;
            }
        }
        changed = changed || before != std::pair(phone.guest, phone.seats);
    }
    return changed;
}

} // namespace parlour::ui::phones
