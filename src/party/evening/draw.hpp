#pragma once

#include "party/evening/fixture.hpp"
#include "party/result.hpp"

namespace parlour::party {

/// What a draw goes by.
struct DrawBasis {
    /// Tonight's.
    std::vector<Score> scores = {};
    /// Who plays with whom.
    std::map<GuestId, GuestId> partners = {};
};

/// Leaves nobody out. Partners stay together if a team has room for them, and the others even the teams out,
/// with tonight's leaders spread among them.
Sides draw_sides(const Format& format, std::vector<GuestId> guests, const DrawBasis& form, Seed seed);

/// How many sides a tournament has. With an odd number of guests, one of them is a trio.
inline std::size_t pairs_among(std::size_t guests) {
    return std::max<std::size_t>(2, guests / 2);
}

} // namespace parlour::party
