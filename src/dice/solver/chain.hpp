#pragma once

#include "dice/solver/graph.hpp"

namespace parlour::dice {

/// A state of a Markov chain. Its weights need not add up to 1; `gain` is on the same scale as they are.
struct ChainRow {
    struct Step {
        Node to;
        double weight;
    };
    std::vector<Step> steps;
    /// The weight of leaving the chain.
    double exit = 0;
    double gain = 0;
};
using Chain = std::vector<ChainRow>;

/// The gain to be expected from each state until the chain is left. States are removed one at a time and
/// no weight is ever subtracted (the method of Grassmann, Taksar and Heyman), so the result keeps its
/// digits however unlikely leaving is.
std::vector<double> chain_values(Chain chain, const Budget& budget);

} // namespace parlour::dice
