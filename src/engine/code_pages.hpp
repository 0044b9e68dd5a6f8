#pragma once

#include <span>
#include <string>
#include <string_view>

namespace parlour {

/// An encoding of one byte to a character, as spreadsheets still save CSV. A file cannot say that it is in
/// one.
struct CodePage {
    std::string_view name;
    /// What the bytes from 0x80 on stand for.
    std::u32string_view upper_half;
    std::span<const std::u32string_view> alphabets;

    char32_t character(char byte) const {
        const auto code = static_cast<unsigned char>(byte);
        return code < 0x80 ? code : upper_half[code - 0x80U];
    }
};

/// The commonest first.
std::span<const CodePage> code_pages();

/// The one in which the bytes look most like words of a single language.
const CodePage& likeliest_code_page(std::string_view bytes, bool from_a_mac);

} // namespace parlour
