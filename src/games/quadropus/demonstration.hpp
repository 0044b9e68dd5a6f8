#pragma once

#include "party/script.hpp"

namespace parlour::quadropus {

/// After its first part comes one for each symbol, in the order of `all_symbols`.
party::Script demonstration(const party::Cast& cast);

} // namespace parlour::quadropus
