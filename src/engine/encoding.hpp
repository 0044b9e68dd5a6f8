#pragma once

#include <string>
#include <string_view>

namespace parlour {

/// A text file's bytes as UTF-8 with "\n" line ends. It may be UTF-8, UTF-16 or Windows-1252; anything else
/// is a Fault.
std::string decoded_text(std::string_view bytes);

} // namespace parlour
