#pragma once

#include "ui/dice/expedition/map_look.hpp"

namespace parlour::ui::xob {

MapLook mine();

} // namespace parlour::ui::xob
