#pragma once

#include "tests/ui/guest.hpp"

namespace parlour::test {

using Look = std::function<void(const std::string& name)>;

/// Visits every screen and sheet by keys alone, so in any language, checks that it got there, and calls
/// `look`.
void visit_every_screen(Guest& guest, const Look& look);

} // namespace parlour::test
