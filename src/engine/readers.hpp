#pragma once

#include "engine/sheet.hpp"

#include <string_view>

namespace parlour {

/// What the module in src/readers does. Its libraries are for few files, so no launch pays for them.
struct Readers {
    /// The name of the likeliest encoding, or nothing.
    std::string (*guess_encoding)(std::string_view bytes);
    sheet::Workbook (*read_workbook)(std::string_view bytes);
};

/// Loads it, or throws a Fault.
const Readers& readers();

} // namespace parlour
