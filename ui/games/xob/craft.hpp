#pragma once

#include "ui/table/craft.hpp"

namespace parlour::ui::xob {

/// Making and printing cubes.
Craft craft();

} // namespace parlour::ui::xob
