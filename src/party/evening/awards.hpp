#pragma once

#include "party/result.hpp"

namespace parlour::party {

/// Something true about a guest's evening.
struct Award {
    GuestId guest = GuestId::nobody;
    /// Among tonight's guests, by points. Equals share one.
    int place = 1;
    int points = 0;
    /// A feat. It is empty for a guest who has none, and was good company.
    std::string kind;
    int figure = 0;
    /// Nobody did better tonight. Otherwise it is the guest's own best.
    bool unbeaten = false;

    bool is_champion() const { return place == 1 && points > 0; }
    bool operator==(const Award&) const = default;
};

/// One for each named guest with a score, and for each of `others`, the leader first. They are of as many
/// kinds as can be. Then the unbeaten are preferred, and then the earlier of the `feats` that earn one.
std::vector<Award> awards_for(std::vector<Score> scores, const std::vector<GuestId>& others,
                              const std::vector<std::string>& feats = {});

/// Their indices in the order in which they are presented: the earliest of `feats` last. Places have no part
/// in it, so it gives none away.
std::vector<std::size_t> running_order(const std::vector<Award>& awards,
                                       const std::vector<std::string>& feats);

} // namespace parlour::party
