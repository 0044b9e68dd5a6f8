#pragma once

#include "catalogue/catalogue.hpp"
#include "party/guest_book.hpp"

namespace parlour::bench {

/// "Guest 0" and on, each of whom has won every game.
inline void add_seasoned_guests(party::GuestBook& book, int count, party::Instant now) {
    for (int number = 0; number < count; ++number) {
        const party::GuestId guest = book.roster().add("Guest " + std::to_string(number));
        for (const GameEntry& game : games()) {
            const party::Result result{.round = std::to_string(number) + std::string(game.name),
                                       .category = "classic",
                                       .players = {{guest, true, 9}}};
            book.credit(std::string(game.name), result, now);
        }
    }
}

} // namespace parlour::bench
