#pragma once

#include <span>
#include <string>
#include <string_view>

namespace parlour {

/// A way of storing text from before Unicode, in which spreadsheets still save CSV. A file cannot say that it
/// is in one.
struct Encoding {
    std::string_view name;
    /// Windows' number for it.
    unsigned code_page = 0;
    /// What the library that guesses calls it, or its near kin.
    std::string_view guessed_as = {};
};

/// The commonest first.
std::span<const Encoding> encodings();

struct Decoded {
    /// UTF-8, with "\n" line ends.
    std::string text;
    /// Null for Unicode.
    const Encoding* encoding = nullptr;
};

/// For a file that is not Unicode, the encoding is guessed unless it is given. Throws a Fault for what is not
/// text.
Decoded decode(std::string_view bytes, const Encoding* given = nullptr);

/// Without whatever is not UTF-8.
std::string sound_utf8(std::string_view bytes);

} // namespace parlour
