#pragma once

#include "ui/workshop/tools.hpp"

namespace parlour::ui::one {

/// Making and printing rings.
WorkshopTools tools();

} // namespace parlour::ui::one
