#include "games/quadropus/hands.hpp"

#include <algorithm>

namespace parlour::quadropus {

Hands opening(std::size_t number) {
    Hands hands{};
    for (std::size_t hand = hand_count; hand-- > 0; number /= all_symbols.size()) {
        hands[hand] = all_symbols[number % all_symbols.size()];
    }
    return hands;
}

std::size_t number_of(const Hands& hands) {
    std::size_t number = 0;
    for (const Symbol symbol : hands) {
        number = (number * all_symbols.size()) + static_cast<std::size_t>(symbol);
    }
    return number;
}

bool beats(Chart chart, Symbol one, Symbol other) {
    const bool classic = chart == Chart::classic;
    switch (one) {
    case Symbol::shield: return other == Symbol::sword || (classic && other == Symbol::talisman);
    case Symbol::spell: return other == Symbol::shield || (classic && other == Symbol::sword);
    case Symbol::sword: return other == Symbol::talisman;
    case Symbol::talisman: return other == Symbol::spell;
    }
    return false;
}

int hands_won(Chart chart, const Hands& own, const Hands& other) {
    int won = 0;
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        won += beats(chart, own[hand], other[hand]) ? 1 : 0;
    }
    return won;
}

int round_score(Chart chart, const Hands& first, const Hands& second) {
    return std::clamp(hands_won(chart, first, second) - hands_won(chart, second, first), -1, 1);
}

bool any_tie(const Hands& one, const Hands& other) {
    return !std::ranges::equal(one, other, std::not_equal_to());
}

Refusal swap_refusal(const Hands& one, const Hands& other, const Pairs& pairs) {
    std::array<bool, hand_count> used{};
    for (const auto& [first, second] : pairs) {
        if (first >= hand_count || second >= hand_count) {
            return Cause::of("hands are numbered 0 to 3");
        }
        if (first == second) {
            return Cause::of("a hand cannot be swapped with itself");
        }
        if (std::exchange(used[first], true) || std::exchange(used[second], true)) {
            return Cause::of("the pairs overlap");
        }
        if (one[first] != other[first] && one[second] != other[second]) {
            return Cause::of("each pair must hold a hand that was tied at the reveal");
        }
    }
    return std::nullopt;
}

const std::vector<Pairs>& all_swaps() {
    static const std::vector<Pairs> swaps{{},
                                          {Pair{0, 1}},
                                          {Pair{0, 2}},
                                          {Pair{0, 3}},
                                          {Pair{1, 2}},
                                          {Pair{1, 3}},
                                          {Pair{2, 3}},
                                          {Pair{0, 1}, Pair{2, 3}},
                                          {Pair{0, 2}, Pair{1, 3}},
                                          {Pair{0, 3}, Pair{1, 2}}};
    return swaps;
}

std::vector<const Pairs*> distinct_swaps(const Hands& own, const Hands& other) {
    std::vector<const Pairs*> swaps;
    std::array<bool, opening_count> reached{};
    for (const Pairs& pairs : all_swaps()) {
        if (!swap_refusal(own, other, pairs) &&
            !std::exchange(reached[number_of(swapped(own, pairs))], true)) {
            swaps.push_back(&pairs);
        }
    }
    return swaps;
}

Hands swapped(Hands hands, const Pairs& pairs) {
    for (const auto& [first, second] : pairs) {
        std::swap(hands[first], hands[second]);
    }
    return hands;
}

} // namespace parlour::quadropus
