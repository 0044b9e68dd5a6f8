#pragma once

#include "games/quadropus/equilibrium.hpp"
#include "games/quadropus/game.hpp"

/// What past rounds give away about a team.
namespace parlour::quadropus {

enum class Frequency : std::uint8_t { seldom, sometimes, mostly };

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

    /// The symbol that was shown more than any other, if there is one.
    std::optional<Symbol> favourite() const;
    /// Nothing until the team has had the chance.
    std::optional<Frequency> repeating() const;
    std::optional<Frequency> swapping() const;
};

Habits habits_of(Chart chart, const std::vector<Round>& rounds, Team team);

/// How likely each opening is to be the team's next.
Mix predict_opening(Chart chart, const std::vector<Round>& rounds, Team team);
/// How likely the team is to choose each of its distinct_swaps().
Mix predict_swap(Chart chart, const std::vector<Round>& rounds, Team team, const PerTeam<Hands>& revealed);

/// The swap that wins most hands if the other team passes.
const Pairs& greedy_swap(Chart chart, const Hands& own, const Hands& other);

} // namespace parlour::quadropus
