#pragma once

#include "dice/expedition/map.hpp"

namespace parlour::xob {

/// Xob's expeditions go down a mine.
const dice::ExpeditionMap& mine();

} // namespace parlour::xob
