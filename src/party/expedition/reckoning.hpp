#pragma once

#include "party/expedition/expedition.hpp"

/// An expedition under the solver's eye. All of it may run on any thread.
namespace parlour::party {

/// The exact chance of winning each round from its start, under best play.
std::vector<double> chances_of(const Land& land, std::span<const Record> rounds,
                               const solo::Budget& budget = {});

struct Reckoning {
    /// Both in rounds, summed over those played: what the dice gave, and what the decisions cost.
    double luck = 0;
    solo::Judgement judgement;
    /// For each pick and each charm on offer, the chance against the next opponent.
    std::vector<std::vector<double>> worths;
};

Reckoning reckon(const Expedition& expedition, const solo::Budget& budget = {});

} // namespace parlour::party
