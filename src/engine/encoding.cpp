#include "engine/encoding.hpp"

#include "engine/fault.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace parlour {
namespace {

void append_utf8(std::string& text, char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

[[noreturn]] void refuse_after(std::string_view read, const Cause& cause) {
    throw Fault::at_line(std::ranges::count(read, '\n') + 1, cause);
}

/// How many of the first bytes are well-formed UTF-8.
std::size_t utf8_prefix(std::string_view bytes) {
    const auto* first = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    utf8proc_ssize_t at = 0;
    utf8proc_int32_t code = 0;
    for (utf8proc_ssize_t length = 0;
         (length = utf8proc_iterate(first + at, std::ssize(bytes) - at, &code)) > 0;) {
        at += length;
    }
    return static_cast<std::size_t>(at);
}

/// Two bytes of a code page can be well-formed by chance, as in the Polish "PÓŁ". They then put a letter of
/// another script into a Latin word.
bool is_surely_utf8(std::string_view cell) {
    for (std::size_t at = 1; at < cell.size(); ++at) {
        const auto lead = static_cast<unsigned char>(cell[at]);
        const auto before = static_cast<unsigned char>(cell[at - 1]);
        if (lead >= 0xCD && lead < 0xE0 && before < 0x80 && std::isalpha(before) != 0) {
            return false;
        }
    }
    return utf8_prefix(cell) == cell.size();
}

/// Cell by cell, because rows that were pasted together from two files may each be in their own encoding.
Decoded from_code_page(std::string_view bytes, const CodePage* page) {
    const auto each_cell = [bytes](const auto& take) {
        for (std::string_view rest = bytes; !rest.empty();) {
            const std::string_view cell =
                rest.substr(0, std::min(rest.find_first_of(",;\t\r\n"), rest.size() - 1) + 1);
            take(cell, is_surely_utf8(cell));
            rest.remove_prefix(cell.size());
        }
    };
    std::string doubtful;
    each_cell([&](std::string_view cell, bool utf8) { doubtful += utf8 ? "" : cell; });
    const bool from_a_mac =
        bytes.find('\r') != std::string_view::npos && bytes.find('\n') == std::string_view::npos;
    Decoded decoded{.page = page != nullptr ? page : &likeliest_code_page(doubtful, from_a_mac)};
    each_cell([&](std::string_view cell, bool utf8) {
        for (const char byte : cell) {
            utf8 ? decoded.text.push_back(byte) : append_utf8(decoded.text, decoded.page->character(byte));
        }
    });
    return decoded;
}

Decoded from_bytes(std::string_view bytes, const CodePage* page) {
    const bool marked = bytes.starts_with("\xEF\xBB\xBF");
    bytes.remove_prefix(marked ? 3 : 0);
    const std::size_t sound = utf8_prefix(bytes);
    if (sound == bytes.size()) {
        return {std::string(bytes)};
    }
    if (marked) {
        refuse_after(bytes.substr(0, sound), Cause::of("this is marked as UTF-8, but is not"));
    }
    return from_code_page(bytes, page);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        return at + 1 >= bytes.size()
                   ? 0
                   : static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]) +
                         (256U * static_cast<unsigned char>(bytes[big_endian ? at : at + 1]));
    };
    std::string text;
    for (std::size_t at = unit(0) == 0xFEFF ? 2 : 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10U == 0x36 && unit(at + 2) >> 10U == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        } else if (code >> 11U == 0x1B || at + 1 == bytes.size()) {
            refuse_after(text, Cause::of("this UTF-16 text is cut short or damaged"));
        }
        append_utf8(text, code);
    }
    return text;
}

} // namespace

Decoded decode(std::string_view bytes, const CodePage* page) {
    // With no mark, UTF-16 shows in the zero bytes that go with its plain letters.
    const std::size_t zero = bytes.substr(0, 256).find('\0');
    const bool little = bytes.starts_with("\xFF\xFE");
    const bool big = bytes.starts_with("\xFE\xFF");
    const bool unmarked =
        zero != std::string_view::npos && zero + 2 < bytes.size() && bytes[zero + 2] == '\0';
    const Decoded raw = little || big || unmarked
                            ? Decoded{from_utf16(bytes, big || (!little && zero % 2 == 0))}
                            : from_bytes(bytes, page);
    const std::string& text = raw.text;
    std::string lines;
    lines.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\0') {
            refuse_after(lines, Cause::of("this is not text"));
        }
        if (text[at] != '\n' || at == 0 || text[at - 1] != '\r') {
            lines += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return {std::move(lines), raw.page};
}

} // namespace parlour
