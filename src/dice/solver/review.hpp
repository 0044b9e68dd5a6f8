#pragma once

#include "dice/solver/solution.hpp"

namespace parlour::dice {

/// A round's states from its start, and the actions between them.
struct History {
    std::vector<Moment> moments;
    std::vector<Action> actions;
};

/// How well a round's decisions were made.
struct Judgement {
    int decisions = 0;
    /// The decisions that no other would have beaten by a margin that shows.
    int best = 0;
    /// What the decisions cost in all: a chance of winning, or turns.
    double cost = 0;
};

/// A round under the solver's eye. Its outlook is the chance of winning, or else minus the length to be
/// expected of the whole round. The first outlook, plus luck, less the cost of the decisions, is the last.
struct Review {
    struct Step {
        double outlook = 0;
        /// If a decision was made here: the best one, and how much worse the one taken was.
        std::optional<Action> best;
        double cost = 0;
    };
    /// One for each moment.
    std::vector<Step> steps;
    double luck = 0;
    Judgement judgement;
    /// The step of the costliest decision, unless all were best.
    std::optional<std::size_t> costliest;
};

Review review(const Solution& solution, const History& history);

/// How often each value came up on each die. A swap or a trick throws nothing.
using DiceTally = std::array<std::vector<int>, 2>;
DiceTally tally(std::span<const Action> actions, Dice sides);
/// How often fair dice give a tally at least this uneven, by the chi-squared test. Nothing if it is too
/// small.
std::optional<double> chance_of_unevenness(const std::vector<int>& tally);

/// Decisions that cost less than these in all are good, and excellent.
inline constexpr std::array good_costs{0.10, 0.02};

} // namespace parlour::dice
