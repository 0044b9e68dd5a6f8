#pragma once

#include "games/quadropus/game.hpp"

namespace parlour::quadropus {

enum class Bot : std::uint8_t {
    /// Keeps a symbol that won, mostly copies one that it did not beat, and swaps as if you would not.
    beginner,
    /// Predicts you from past rounds, and plays the best reply.
    reader,
    /// Plays the equilibrium.
    oracle,
};

/// A bot's choice for the current step, from its view and the game's seed alone.
Action decide(Bot bot, const View& view, Seed seed);

} // namespace parlour::quadropus
