#pragma once

#include "party/attendance.hpp"

#include <string>

namespace parlour::host {

/// A way in. Seats, results and all else belong to its guest.
struct Phone {
    /// How it came by its guest.
    enum class Naming : std::uint8_t {
        picked,
        /// It put the guest on the list, so a new name is a correction.
        typed,
        /// The same, under a number, as the guest gave no name.
        numbered,
    };

    /// Counts up from 1.
    int number = 0;
    /// Whoever has it is this phone.
    std::string token;
    party::GuestMention guest = {};
    Naming naming = Naming::picked;

    // The rest is not stored.
    party::Reach reach = party::Reach::away;
    /// When it was last heard or, once it has dropped, when that was noticed.
    party::Instant::Span since{};
    /// What it is called until it has a guest.
    std::string spare_name = {};
    /// The guest whom it tried to be, who has a connected phone, and whether it has asked the host.
    party::GuestId wanted = party::GuestId::nobody;
    bool asks_host = false;
    /// The guest whom another phone has taken over from it.
    party::GuestId lost = party::GuestId::nobody;
    /// Its guest has only a number, and is being asked who they are.
    bool introducing = false;
    /// It has played for its guest, who therefore was not picked by mistake.
    bool has_played = false;
};

} // namespace parlour::host
