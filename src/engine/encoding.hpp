#pragma once

#include "engine/code_pages.hpp"

#include <string>
#include <string_view>

namespace parlour {

struct Decoded {
    /// UTF-8, with "\n" line ends.
    std::string text;
    /// What the parts that are not Unicode were read as. Null if there are none, and so nothing was guessed.
    const CodePage* page = nullptr;
};

/// A text file may be UTF-8, UTF-16, in a code page, or UTF-8 with parts in one; anything else is a Fault.
/// The code page is guessed, unless it is given.
Decoded decode(std::string_view bytes, const CodePage* page = nullptr);

} // namespace parlour
