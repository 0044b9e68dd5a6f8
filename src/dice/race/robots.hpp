#pragma once

#include "dice/table/round.hpp"

#include <cstdint>

namespace parlour::dice {

/// A computer racer. None sees a die before it is thrown.
enum class Robot : std::uint8_t {
    /// Spends a token only on a swap that wins.
    easy,
    /// Also spends one to survive this throw, or where that raises its chances by a good deal.
    fair,
    /// Plays the exact odds.
    perfect,
};

/// Its decision on the round's waiting throw.
Action decide(Robot robot, const Round& round, const Solution& solution);

} // namespace parlour::dice
