#pragma once

#include "ui/workshop/tools.hpp"

namespace parlour::ui::quadropus {

/// Printing the gesture cards.
WorkshopTools tools();

} // namespace parlour::ui::quadropus
