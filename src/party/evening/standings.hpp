#pragma once

#include "party/result.hpp"

namespace parlour::party {

/// Where a guest stands tonight.
struct Standing {
    GuestId guest = GuestId::nobody;
    int points = 0;
    /// Equals share one.
    int place = 1;

    bool operator==(const Standing&) const = default;
};

using Standings = std::vector<Standing>;

/// Of each named guest with a score, and each of `others`, the leader first.
inline Standings standings_of(const std::vector<Score>& scores, const std::vector<GuestId>& others) {
    Standings all;
    for (const GuestId guest : others) {
        all.push_back({guest});
    }
    for (const Score& score : scores) {
        if (const auto own = std::ranges::find(all, score.guest, &Standing::guest); own != all.end()) {
            own->points = score.points;
        } else if (score.guest != GuestId::nobody) {
            all.push_back({score.guest, score.points});
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Standing::points);
    std::vector<int> points(all.size());
    std::ranges::transform(all, points.begin(), &Standing::points);
    for (std::size_t row = 0; const int place : places_by(points)) {
        all[row++].place = place;
    }
    return all;
}

} // namespace parlour::party
