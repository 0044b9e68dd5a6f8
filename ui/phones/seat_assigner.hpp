#pragma once

#include "party/party.hpp"
#include "ui/party/phone_view.hpp"
#include "ui/phones/phone_list.hpp"

namespace parlour::ui::phones {

/// Knows which guest each phone is, and shows it to a seat at the screen's table.
class SeatAssigner {
public:
    SeatAssigner(party::Party& party, PhoneList& list);

    /// Phones go back to the seats that they last had in its game, where those are free.
    void set_screen(PhoneScreen* screen);
    PhoneScreen* screen() const { return screen_; }

    const party::Roster& roster() const { return party_.roster(); }

    /// Whether phones have a part in what is on the screen.
    bool has_table() const { return screen_ != nullptr && screen_->has_phone_seats(); }
    bool offers_seats() const { return has_table() && screen_->offers_seats(); }
    bool can_add_seat() const { return has_table() && screen_->can_add_seat(); }
    bool has_room_at(std::size_t seat) const;
    /// Whether there is a seat that a phone may pick.
    bool has_free_seat() const;
    std::vector<PhoneSeat> seats() const;
    QSet<std::size_t> seats_with_phones() const;
    std::optional<std::size_t> seat_of(const RoomPhone& phone) const;
    std::vector<const RoomPhone*> phones_at(std::size_t seat) const;
    QString name_of(const RoomPhone& phone) const;
    /// Guests who are here tonight and have no phone.
    std::vector<party::GuestId> guests_without_phones() const;

    /// A phone with no name becomes the guest whose seat it takes. Any other takes that guest's place.
    void move(RoomPhone& phone, std::optional<std::size_t> seat);
    /// Has the screen make a seat. A phone with no name is first put on the roster, as "Guest 3".
    void add_seat(RoomPhone& phone);
    void give_name(RoomPhone& phone, const std::string& typed);
    /// Does nothing if another phone is that guest, or if it would change a seated phone's seat.
    void become(RoomPhone& phone, party::GuestId guest);
    /// Brings each phone's name and last seat up to date. Says whether any changed.
    bool take_notes();

private:
    bool has_phone(party::GuestId guest) const;
    /// The seat's guest who would give way to a phone, or nobody if there is room.
    party::GuestId who_gives_way(std::size_t seat) const;

    party::Party& party_;
    PhoneList& list_;
    PhoneScreen* screen_ = nullptr;
};

} // namespace parlour::ui::phones
