#include "engine/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace parlour {
namespace {

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const auto first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string bare_letters(std::string_view text) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                    UTF8PROC_STRIPMARK | UTF8PROC_IGNORE));
    std::string bare(mapped, mapped + std::max<utf8proc_ssize_t>(size, 0));
    std::free(mapped); // NOLINT(cppcoreguidelines-no-malloc): the library asks for it
    std::erase_if(bare, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
    return bare;
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t most = 40;
    std::string result;
    std::size_t characters = 0;
    for (const char byte : text) {
        if (starts_character(byte) && ++characters > most) {
            return result + "...";
        }
        result += static_cast<unsigned char>(byte) < ' ' || byte == '\x7f' ? '?' : byte;
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    return '"' + excerpt(text) + '"';
}

} // namespace parlour
