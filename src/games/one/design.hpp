#pragma once

#include "dice/solver/design.hpp"
#include "games/one/game.hpp"

namespace parlour::one {

/// See dice/solver/design.hpp.
struct Design {
    using Game = one::Game;
    using Board = Ring;

    /// The pieces stand opposite each other, the cat on the first square that it may start on.
    static Game::Setup usual(const Ring& ring);
    static Game::Setup trial(const Ring& ring) { return usual(ring); }
    enum FlawKind : std::uint8_t { no_cheese, holes_two_apart };

    static std::vector<dice::Flaw> flaws(const Ring& ring);
    static Ring scattered(int size, Random& random);
    static void tilt(Ring& ring, bool harder, Random& random);
};

} // namespace parlour::one
