#pragma once

#include "ui/table/craft.hpp"

namespace parlour::ui::one {

/// Making and printing rings.
Craft craft();

} // namespace parlour::ui::one
