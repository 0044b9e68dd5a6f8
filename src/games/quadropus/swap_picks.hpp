#pragma once

#include "games/quadropus/hands.hpp"

namespace parlour::quadropus {

/// A swap as it is put together, one hand at a time.
struct SwapPicks {
    /// Always a legal swap.
    Pairs pairs;
    /// A hand that waits for the one that it is to be swapped with.
    std::optional<std::size_t> single;

    /// Pairs the hand with the single one, or takes its place if neither is tied. The single hand itself is
    /// put back, and a hand that has a pair leaves it. So the last two picks stand, whatever pairs came
    /// before.
    void pick(std::size_t hand, const Hands& own, const Hands& other);

    bool allow_another_pair(const Hands& own, const Hands& other) const;
    /// An index into `pairs`.
    std::optional<std::size_t> pair_of(std::size_t hand) const;
    bool holds(std::size_t hand) const { return single == hand || pair_of(hand); }
    bool operator==(const SwapPicks&) const = default;
};

} // namespace parlour::quadropus
