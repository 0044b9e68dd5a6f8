#pragma once

#include "party/evening/fixture.hpp"
#include "party/result.hpp"

namespace parlour::party {

/// What a draw goes by.
struct DrawBasis {
    /// Tonight's.
    std::vector<Score> scores = {};
};

/// Leaves nobody out. Teams differ by one guest at most, and tonight's leaders are spread among them.
Sides draw_sides(const Format& format, std::vector<GuestId> guests, const DrawBasis& form, Seed seed);

/// How many sides a tournament has. With an odd number of guests, one of them is a trio.
inline std::size_t pairs_among(std::size_t guests) {
    return std::max<std::size_t>(2, guests / 2);
}

} // namespace parlour::party
