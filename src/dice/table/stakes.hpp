#pragma once

#include "dice/table/round.hpp"

#include "dice/table/plans.hpp"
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
/// The round once the dice have fallen so. That throw may wait.
Round thrown(const Round& round, Dice dice);
/// The first of the fewest swaps and tricks that make the waiting throw win, if the tokens allow any.
std::optional<Action> way_to_win(const Round& round);
/// Of the next throw. One that a sure plan escapes from is no loss.
Stakes stakes_of(const Round& round);

/// Keeping the waiting throw would lose the round at once, though a token is left.
bool is_keeping_fatal(const Round& round);
/// It is not over, and no dice can win it.
bool is_hopeless(const Round& round, const Solution& solution);
/// The round can still be won, and would go on after the plan, but with no way left to win it.
bool dooms(const Round& round, const Solution& solution, const Plan& plan);

} // namespace parlour::dice
