#pragma once

#include <nlohmann/json.hpp>

#include <span>
#include <string_view>

namespace parlour {

using Json = nlohmann::json;

/// Parses a JSON object within the limits, or throws a Fault. If `wanted` names any top-level keys, the
/// others are checked but not kept, so they cost no memory.
Json parse_document(std::string_view text, std::span<const std::string_view> wanted = {});
/// The same for a kind of file that has a size limit of its own.
Json parse_large_document(std::string_view text, std::size_t most_bytes);

} // namespace parlour
