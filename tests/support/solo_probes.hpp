#pragma once

#include "dice/rules/dice.hpp"

namespace parlour::test {

inline std::vector<dice::Action> solo_probes() {
    using namespace dice;
    return {Roll{}, Roll{{2, 5}}, Roll{{7, 1}},  Roll{{1, 13}}, Roll{{-1, 0}}, Keep{},
            Swap{}, Reroll{0},    Reroll{1, 12}, Reroll{0, 7},  Reroll{2}};
}

} // namespace parlour::test
