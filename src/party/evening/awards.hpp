#pragma once

#include "party/result.hpp"

namespace parlour::party {

/// Something true about a guest's evening.
struct Award {
    /// These three are taken from the scores, and the other kinds are feats.
    static constexpr auto champion = "champion";
    static constexpr auto wins = "wins";
    static constexpr auto games = "games";

    GuestId guest = GuestId::nobody;
    /// Among tonight's guests, by points. Equals share one.
    int place = 1;
    int points = 0;
    std::string kind;
    int figure = 0;
    /// Nobody did better tonight. Otherwise it is the guest's own best.
    bool unbeaten = false;
};

/// One for each named guest with a score, and for each of `others`, the leader first. As many as can be are
/// unbeaten, and differ in kind. Of the `feats` that earn one, the earlier is preferred.
std::vector<Award> awards_for(std::vector<Score> scores, const std::vector<GuestId>& others,
                              std::vector<std::string> feats = {});

} // namespace parlour::party
