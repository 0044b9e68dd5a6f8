#pragma once

#include "host/game_host.hpp"

namespace parlour::host {

struct Phone {
    /// Counts up from 1, and names a phone whose guest gives no name.
    int number = 0;
    /// Whoever has it is this phone.
    std::string token;
    /// Who holds it. One who has given no name has an id too, which is not on the roster.
    party::GuestMention guest;
    /// The id of the seat where it last sat in each game.
    std::map<std::string, std::string, std::less<>> seats;

    /// It made its guest up, so a new name corrects that guest and does not add another.
    bool made_guest = false;
};

/// Knows which guest each phone is, and has the host show it to a seat.
class SeatAssigner {
public:
    SeatAssigner(GameHost& host, std::vector<Phone>& phones);

    /// Phones go back to the seats that they last had in the game in play, where those are free.
    void restore_seats();
    const party::Roster& roster() const { return party_.roster(); }
    /// Only while it has_table().
    const party::Seating& seating() const { return host_.activity()->seating(); }
    /// Whether phones have a part in what is in play.
    bool has_table() const { return admission() != party::Admission::none; }
    bool offers_seats() const { return admission() == party::Admission::picks_a_seat; }
    bool can_add_seat() const { return has_table() && host_.activity()->can_join(); }
    bool has_room_at(std::size_t seat) const;
    /// Whether there is a seat that a phone may pick.
    bool has_free_seat() const;
    /// Under which a phone remembers its seat. Only while it has_table().
    std::string table_name() const { return offers_seats() ? host_.activity()->game() : "room"; }
    std::optional<std::size_t> seat_of(const Phone& phone) const;
    std::vector<const Phone*> phones_at(std::size_t seat) const;
    /// Guests who are here tonight and have no phone.
    std::vector<party::GuestId> guests_without_phones() const;

    /// A phone with no name becomes the guest whose seat it takes. Any other takes that guest's place.
    void move(Phone& phone, std::optional<std::size_t> seat);
    /// Has a seat made. A phone with no name is first put on the roster, under a `numbered` one.
    void add_seat(Phone& phone, const std::function<std::string(int)>& numbered);
    void give_name(Phone& phone, const std::string& typed);
    /// Does nothing if another phone is that guest, or if it would change a seated phone's seat.
    void become(Phone& phone, party::GuestId guest);
    /// Brings each phone's name and last seat up to date. Says whether any changed.
    bool take_notes();

private:
    party::Admission admission() const {
        return host_.activity() != nullptr ? host_.activity()->admission() : party::Admission::none;
    }
    bool has_phone(party::GuestId guest) const;
    /// The seat's guest who would give way to a phone, or nobody if there is room.
    party::GuestId who_gives_way(std::size_t seat) const;

    GameHost& host_;
    party::Party& party_;
    std::vector<Phone>& phones_;
};

} // namespace parlour::host
