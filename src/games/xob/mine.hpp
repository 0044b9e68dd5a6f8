#pragma once

#include "party/expedition/land.hpp"

namespace parlour::xob {

/// Xob's expeditions go down a mine.
const party::Land& mine();

} // namespace parlour::xob
