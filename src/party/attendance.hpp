#pragma once

#include "party/seating.hpp"

#include <algorithm>
#include <map>

namespace parlour::party {

/// How a guest's phone stands, from the least present to the most.
enum class Reach : std::uint8_t {
    no_phone,
    away,
    /// It has only just dropped, so nothing is decided for it yet.
    awaited,
    online,
};

/// Whose phones are where.
struct Attend {
    std::map<GuestId, Reach> phones;

    Reach reach_of(GuestId guest) const {
        return phones.contains(guest) ? phones.at(guest) : Reach::no_phone;
    }
    /// That of the seat's most present guest.
    Reach reach_of(const Seating& seating, std::size_t seat) const {
        Reach best = Reach::no_phone;
        for (const GuestId guest :
             seat < seating.seats().size() ? seating.named(seat) : std::vector<GuestId>()) {
            best = std::max(best, reach_of(guest));
        }
        return best;
    }
    bool operator==(const Attend&) const = default;
};

inline bool has_dropped(Reach reach) {
    return reach == Reach::away || reach == Reach::awaited;
}

/// Another phone is this guest's now. It is not to be shown what was picked in secret before.
struct NewPhone {
    GuestId guest;
    bool operator==(const NewPhone&) const = default;
};

} // namespace parlour::party
