#pragma once

#include "engine/json.hpp"

#include <filesystem>

namespace parlour {

/// The totals of each guest stored in a data folder of any release. A Fault's place is the file.
std::vector<Json> guests_in(const std::filesystem::path& folder);

} // namespace parlour
