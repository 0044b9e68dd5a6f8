#pragma once

#include "games/quadropus/equilibrium.hpp"
#include "games/quadropus/game.hpp"

/// What past rounds give away about a team.
namespace parlour::quadropus {

struct Habits {
    int rounds = 0;
    /// How often each hand opened with each symbol.
    std::array<std::array<int, 4>, hand_count> shown{};
    /// Hands that opened as they had the round before.
    int repeats = 0;
    int swap_steps = 0;
    int passes = 0;
    /// The one opening that would have done best against all of theirs, and its mean gain for a round.
    Hands best_reply{};
    double gain = 0;
};

Habits habits_of(Chart chart, const std::vector<Round>& rounds, Team team);

/// How likely each opening is to be the team's next.
Mix predict_opening(Chart chart, const std::vector<Round>& rounds, Team team);
/// How likely the team is to choose each of its distinct_swaps().
Mix predict_swap(Chart chart, const std::vector<Round>& rounds, Team team, const PerTeam<Hands>& revealed);

/// The swap that wins most hands if the other team passes.
const Pairs& greedy_swap(Chart chart, const Hands& own, const Hands& other);

} // namespace parlour::quadropus
