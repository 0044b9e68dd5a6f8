#pragma once

#include "engine/json.hpp"

#include <optional>
#include <vector>

namespace parlour::dice {

/// Guests who take turns at the same round, with the same dice.
struct Contest {
    static constexpr int fewest_guests = 2;
    static constexpr int most_guests = 12;

    struct Finish {
        bool won = false;
        int turns = 0;
        /// The chance of winning that the guest's decisions gave away.
        double cost = 0;

        /// The guest was skipped.
        bool is_absent() const { return turns == 0; }
    };
    struct Rank {
        int place = 1;
        std::size_t guest = 0;
    };

    std::vector<std::string> guests;
    /// One for each guest who has passed the laptop on.
    std::vector<Finish> finishes;

    /// Wins first, the quickest ahead; then the better decisions. Equal guests share a place, and the absent
    /// come last.
    std::vector<Rank> ranking() const;
};

/// Nothing, unless `notes` holds a contest in which a guest is still playing.
std::optional<Contest> read_contest(const Json& notes);
Json write_contest(const Contest& contest);

} // namespace parlour::dice
