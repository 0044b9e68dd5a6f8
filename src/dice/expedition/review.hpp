#pragma once

#include "dice/expedition/expedition.hpp"

/// An expedition under the solver's eye. All of it may run on any thread.
namespace parlour::dice {

/// The exact chance of winning each round from its start, under best play.
std::vector<double> chances_of(const ExpeditionMap& map, std::span<const Record> rounds,
                               const Budget& budget = {});

/// Of the decisions in all the rounds that were played.
Judgement judgement_of(const Expedition& expedition, const Budget& budget = {});

} // namespace parlour::dice
