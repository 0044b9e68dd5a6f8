#pragma once

#include "party/expedition/land.hpp"

namespace parlour::one {

/// ONE's expeditions go through the rooms of a house.
const party::Land& house();

} // namespace parlour::one
