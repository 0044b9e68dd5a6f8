#pragma once

#include "engine/json.hpp"

namespace parlour {

/// A JSON file compiled in from data/, by its path there.
Json built_in(std::string_view path);

bool has_built_in(std::string_view path);
std::vector<std::string_view> built_in_paths();

} // namespace parlour
