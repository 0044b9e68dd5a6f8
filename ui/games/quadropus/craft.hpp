#pragma once

#include "ui/table/craft.hpp"

namespace parlour::ui::quadropus {

/// Printing the gesture cards.
Craft craft();

} // namespace parlour::ui::quadropus
