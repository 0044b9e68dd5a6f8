#pragma once

#include "ui/group/group_game.hpp"

namespace parlour::ui::group {

/// The first three places on their steps, and beside them everybody else with their place.
Artist podium(const rules::View& view);

} // namespace parlour::ui::group
