#pragma once

#include "dice/expedition/map.hpp"

namespace parlour::one {

/// ONE's expeditions go through the rooms of a house.
const dice::ExpeditionMap& house();

} // namespace parlour::one
