#pragma once

#include "engine/solo/design.hpp"
#include "games/one/game.hpp"

namespace parlour::one {

/// See engine/solo/design.hpp.
struct Design {
    using Game = one::Game;
    using Board = Ring;

    static Game::Setup trial(const Ring& ring) { return {ring}; }
    static std::vector<solo::Flaw> flaws(const Ring& ring);
    static Ring scattered(int size, Random& random);
    static void tilt(Ring& ring, bool harder, Random& random);
};

} // namespace parlour::one
