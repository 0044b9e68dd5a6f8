#pragma once

#include "dice/expedition/expedition.hpp"

/// An expedition under the solver's eye. All of it may run on any thread.
namespace parlour::dice {

/// The exact chance of winning each round from its start, under best play.
std::vector<double> chances_of(const ExpeditionMap& map, std::span<const Record> rounds,
                               const Budget& budget = {});

struct ExpeditionReview {
    /// Both in rounds, summed over those played: what the dice gave, and what the decisions cost.
    double luck = 0;
    Judgement judgement;
    /// For each pick and each charm on offer, the chance against the next opponent.
    std::vector<std::vector<double>> worths;
};

ExpeditionReview review_of(const Expedition& expedition, const Budget& budget = {});

} // namespace parlour::dice
