#pragma once

#include <nlohmann/json.hpp>

#include <span>
#include <string_view>

namespace parlour {

using Json = nlohmann::json;

/// Parses a JSON object within the limits, or throws a Fault. If `wanted` names any top-level keys, the
/// others are checked but not kept, so they cost no memory.
Json parse_document(std::string_view text, std::span<const std::string_view> wanted = {});

} // namespace parlour
