#pragma once

#include "host/game_host.hpp"

namespace parlour::host {

/// Knows which guest each game controller is. Like a phone, one is only a way in, and sits wherever its guest
/// does. Nothing of it is stored.
class Controllers {
public:
    explicit Controllers(GameHost& host) : host_(host) {}

    /// Those that have been picked up, by their ids. One that has yet to say who it is has nobody.
    const std::map<int, party::GuestId>& in_use() const { return in_use_; }
    /// Whom one may be: tonight's guests who have no connected phone and no controller, the seated first.
    std::vector<party::GuestId> free_guests() const;
    /// Those that one may take. In a party night, the programme gives out the seats.
    std::vector<std::size_t> free_seats() const;

    /// It is in use, and nobody's.
    void pick_up(int controller);
    /// The guest joins what is in play, if that has room. One who is not free is ignored.
    void hand(int controller, party::GuestId guest);
    /// To a new guest, under the first of those names that nobody has.
    void hand_to_newcomer(int controller, const std::function<std::string(int)>& numbered);
    /// Its guest keeps their seat, and is played at the laptop.
    void put_down(int controller);
    /// Follows the guest list, and tells the host who has a controller.
    void look();

private:
    GameHost& host_;
    std::map<int, party::GuestId> in_use_;
};

} // namespace parlour::host
