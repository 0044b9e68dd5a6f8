#pragma once

#include "ui/table/craft.hpp"

namespace parlour::ui::one {

/// A record's `setup` for a legal ring.
Json setup_on(const Json& board);

/// Making and printing rings.
Craft craft();

} // namespace parlour::ui::one
