#pragma once

#include "dice/table/round.hpp"

#include <vector>

namespace parlour::party {

/// How many of some equally likely throws would end the round.
struct Stakes {
    int throws = 0;
    int wins = 0;
    int losses = 0;

    bool operator==(const Stakes&) const = default;
};

std::vector<dice::Dice> every_throw(const Standing& standing);
/// What the waiting throw may become if one die is thrown again.
std::vector<dice::Dice> rerolls_of(const Standing& standing, std::size_t die);
/// The first of the fewest swaps and tricks that make the waiting throw win, if the tokens allow any.
std::optional<dice::Action> way_to_win(const SoloRound& round);
Stakes stakes_of(const SoloRound& round, const std::vector<dice::Dice>& throws);

/// Keeping the waiting throw would lose the round at once, though a token is left.
bool is_keeping_fatal(const SoloRound& round);
/// It is not over, and no dice can win it.
bool is_hopeless(const SoloRound& round, const dice::Solution& solution);

} // namespace parlour::party
