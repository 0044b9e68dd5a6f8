#pragma once

#include "ui/workshop/tools.hpp"

namespace parlour::ui::one {

/// A record's `setup` for a legal ring.
Json setup_on(const Json& board);

/// Making and printing rings.
WorkshopTools tools();

} // namespace parlour::ui::one
