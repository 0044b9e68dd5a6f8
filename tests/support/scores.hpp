#pragma once

#include "party/party.hpp"

namespace parlour::test {

/// Counts a hunt in which each guest got the points, and did the feats, at their index.
inline void credit_game(party::Party& party, const std::vector<party::GuestId>& guests,
                        const std::vector<int>& points, const std::vector<party::Feats>& feats = {}) {
    party::Result result{.round = "a" + std::to_string(party.book().ledger().rounds().size()),
                         .category = "together"};
    for (std::size_t index = 0; index < points.size(); ++index) {
        result.players.push_back({guests.at(index), points[index] == std::ranges::max(points), std::nullopt,
                                  points[index], index < feats.size() ? feats[index] : party::Feats()});
    }
    party.change_guests([&](party::GuestBook& book) { book.credit("one-hunt", result, party.now(), true); });
}

} // namespace parlour::test
