#include "games/quadropus/feats.hpp"
#include "tests/support/catch.hpp"

namespace parlour::quadropus {
namespace {

TEST_CASE("a match gives feats to its winners and to its losers") {
    constexpr Hands shields{Symbol::shield, Symbol::shield, Symbol::shield, Symbol::shield};
    constexpr Hands swords{Symbol::sword, Symbol::sword, Symbol::sword, Symbol::sword};
    // As shown, these win a hand each. Red's swap leaves it with one, and Green with none.
    constexpr Hands red{Symbol::shield, Symbol::sword, Symbol::spell, Symbol::spell};
    constexpr Hands green{Symbol::talisman, Symbol::shield, Symbol::spell, Symbol::spell};
    const State state{.phase = Phase::over,
                      .wins = {2, 1},
                      .rounds = {{{swords, shields}, {}},
                                 {{shields, swords}, {}},
                                 {{red, green}, {Pairs{Pair{0, 1}}, {}}}}};
    CHECK(feats_of({2}, state, Team::red) == party::Feats{{feat::comeback, 1},
                                                          {feat::clean_sweep, 1},
                                                          {feat::wipeout, 1},
                                                          {feat::good_swap, 1},
                                                          {"shields", 5},
                                                          {"swords", 5}});
    CHECK(feats_of({2}, state, Team::green) ==
          party::Feats{{feat::near_miss, 1}, {feat::clean_sweep, 1}, {feat::wipeout, 1}, {"shields", 5}});
}

} // namespace
} // namespace parlour::quadropus
