#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour::party {

/// A typed name as it is kept: single spaces, none at its ends, no control characters, and within the limit.
std::string tidy_name(std::string_view typed);

/// The same for two spellings of one name. Case and Unicode normalisation do not count, and accents do.
std::string name_key(std::string_view name);

/// The tidy names in "Ada and Bo", "Ada & Bo" or "Ada, Bo", with any script's comma, or on lines of their
/// own.
std::vector<std::string> names_in(std::string_view typed);

} // namespace parlour::party
