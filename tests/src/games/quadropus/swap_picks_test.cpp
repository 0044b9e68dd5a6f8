#include "games/quadropus/swap_picks.hpp"
#include "tests/support/catch.hpp"

namespace parlour::quadropus {
namespace {

/// Against all_symbols, the first and the last hand tie.
constexpr Hands outer_ties{Symbol::shield, Symbol::sword, Symbol::spell, Symbol::talisman};

SwapPicks after_picking(const std::vector<std::size_t>& hands) {
    SwapPicks picks;
    for (const std::size_t hand : hands) {
        picks.pick(hand, all_symbols, outer_ties);
    }
    return picks;
}

TEST_CASE("two picks make a pair if one is tied, and a pick can be changed") {
    CHECK(after_picking({1}) == SwapPicks{.single = 1});
    CHECK(after_picking({1, 1}) == SwapPicks{});
    CHECK(after_picking({1, 0}) == SwapPicks{.pairs = {Pair{0, 1}}});
    CHECK(after_picking({1, 2}) == SwapPicks{.single = 2});
    CHECK(after_picking({0, 1, 0, 2}) == SwapPicks{.pairs = {Pair{0, 2}}});
    CHECK(after_picking({0, 1, 2, 0}) == SwapPicks{.pairs = {Pair{0, 2}}});
    CHECK(after_picking({3, 2, 1, 0}) == SwapPicks{.pairs = {Pair{0, 1}, Pair{2, 3}}});
    CHECK(after_picking({0, 1}).allow_another_pair(all_symbols, outer_ties));
    CHECK_FALSE(after_picking({0, 3}).allow_another_pair(all_symbols, outer_ties));
}

TEST_CASE("four picks reach every legal swap, and no other") {
    for (std::size_t number = 0; number < opening_count; ++number) {
        const Hands other = opening(number);
        std::vector<Pairs> reached;
        for (std::size_t presses = 0; presses < opening_count; ++presses) {
            SwapPicks picks;
            for (const Symbol key : opening(presses)) {
                picks.pick(static_cast<std::size_t>(key), all_symbols, other);
            }
            reached.push_back(picks.pairs);
        }
        for (const Pairs& pairs : all_swaps()) {
            CHECK((std::ranges::count(reached, pairs) > 0) == !swap_refusal(all_symbols, other, pairs));
        }
    }
}

} // namespace
} // namespace parlour::quadropus
