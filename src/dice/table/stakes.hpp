#pragma once

#include "dice/table/round.hpp"

#include <vector>

namespace parlour::dice {

/// How many of some equally likely throws would end the round.
struct Stakes {
    int throws = 0;
    int wins = 0;
    int losses = 0;

    bool operator==(const Stakes&) const = default;
};

std::vector<Dice> every_throw(const Standing& standing);
/// What the waiting throw may become if one die is thrown again.
std::vector<Dice> rerolls_of(const Standing& standing, std::size_t die);
/// The first of the fewest swaps and tricks that make the waiting throw win, if the tokens allow any.
std::optional<Action> way_to_win(const Round& round);
Stakes stakes_of(const Round& round, const std::vector<Dice>& throws);

/// Keeping the waiting throw would lose the round at once, though a token is left.
bool is_keeping_fatal(const Round& round);
/// It is not over, and no dice can win it.
bool is_hopeless(const Round& round, const Solution& solution);

} // namespace parlour::dice
