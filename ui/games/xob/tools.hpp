#pragma once

#include "ui/workshop/tools.hpp"

namespace parlour::ui::xob {

/// Making and printing cubes.
WorkshopTools tools();

} // namespace parlour::ui::xob
