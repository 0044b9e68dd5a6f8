#pragma once

#include "tests/ui/guest.hpp"

namespace parlour::test {

/// Visits every screen and sheet by keys alone, so in any language, and calls `look` at each.
void visit_every_screen(Guest& guest, const std::function<void(const std::string& name)>& look);

} // namespace parlour::test
