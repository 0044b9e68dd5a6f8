#include "games/quadropus/swap_picks.hpp"

#include <algorithm>

namespace parlour::quadropus {

void SwapPicks::pick(std::size_t hand, const Hands& own, const Hands& other) {
    std::erase_if(pairs, [hand](const Pair& pair) { return std::ranges::count(pair, hand) > 0; });
    const std::optional<std::size_t> first = std::exchange(single, std::nullopt);
    if (first == hand) {
        return;
    }
    if (first && !swap_refusal(own, other, {Pair{*first, hand}})) {
        pairs.push_back({std::min(*first, hand), std::max(*first, hand)});
        std::ranges::sort(pairs);
    } else {
        single = hand;
    }
}

bool SwapPicks::allow_another_pair(const Hands& own, const Hands& other) const {
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        if (!pair_of(hand) && own[hand] == other[hand]) {
            return true;
        }
    }
    return false;
}

std::optional<std::size_t> SwapPicks::pair_of(std::size_t hand) const {
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (std::ranges::count(pairs[index], hand) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace parlour::quadropus
