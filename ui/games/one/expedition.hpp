#pragma once

#include "ui/dice/expedition/map_look.hpp"

namespace parlour::ui::one {

MapLook house();

} // namespace parlour::ui::one
