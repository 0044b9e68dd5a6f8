#include "engine/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <cstdlib>
#include <utility>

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

std::string_view well_trimmed(std::string_view text) {
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view space : {"\u00A0", "\u3000", "\u200B"}) {
            text = trimmed(text);
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string_view without_bullet(std::string_view line) {
    line = well_trimmed(line);
    const auto ends_a_word = [&](std::size_t at) {
        return at >= line.size() || well_trimmed(line.substr(at)).size() < line.size() - at;
    };
    if (const std::size_t digits = line.find_first_not_of("0123456789");
        digits > 0 && digits < line.size() && (line[digits] == '.' || line[digits] == ')') &&
        ends_a_word(digits + 1)) {
        line = well_trimmed(line.substr(digits + 1));
    } else if (line.find_first_of("-*+") == 0 && ends_a_word(1)) {
        line = well_trimmed(line.substr(1));
    }
    // The last is Word's own bullet.
    for (const std::string_view mark :
         {"•",  "◦",   "‣",   "·", "▪", "●", "○", "■", "□",  "– ", "— ",     "[ ]",
          "[]", "[x]", "[X]", "☐", "☑", "☒", "✓", "✔", "✅", "⬜", "\uFE0F", "\uF0B7"}) {
        line = line.starts_with(mark) ? well_trimmed(line.substr(mark.size())) : line;
    }
    return line;
}

std::string with_plain_commas(std::string text) {
    for (const char* comma : {";", "،", "؛", "、", "，", "；"}) {
        text = boost::replace_all_copy(text, comma, ",");
    }
    return text;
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
