#include "engine/text.hpp"

#include <algorithm>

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

std::string listed(std::span<const std::string_view> words, std::string_view last_joint) {
    std::string result;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index > 0) {
            result += index + 1 == words.size() ? " " + std::string(last_joint) + " " : ", ";
        }
        result += words[index];
    }
    return result;
}

} // namespace parlour
