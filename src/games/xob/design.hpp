#pragma once

#include "dice/solver/design.hpp"
#include "games/xob/game.hpp"

namespace parlour::xob {

/// See dice/solver/design.hpp.
struct Design {
    using Game = xob::Game;
    using Board = Cube;

    /// With no limit every round is won in the end, so a cube is judged against this one.
    static constexpr int trial_turns = 12;

    static Game::Setup usual(const Cube& cube) { return {cube}; }
    static Game::Setup trial(const Cube& cube) { return {.cube = cube, .turn_limit = trial_turns}; }
    enum FlawKind : std::uint8_t { no_treasure, not_one_curse };

    static std::vector<dice::Flaw> flaws(const Cube& cube);
    static Cube scattered(int face_size, Random& random);
    static void tilt(Cube& cube, bool harder, Random& random);
};

} // namespace parlour::xob
