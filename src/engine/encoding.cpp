#include "engine/encoding.hpp"

#include "engine/fault.hpp"
#include "engine/readers.hpp"
#include "engine/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <array>
#include <cstdint>

namespace parlour {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr unsigned mac_roman = 10'000;
constexpr std::array<Encoding, 16> all_encodings{{{"Windows-1252", 1252},
                                                  {"Windows-1250", 1250, "ISO-8859-2"},
                                                  {"Mac Roman", mac_roman},
                                                  {"Windows-1251", 1251, "MAC-CYRILLIC"},
                                                  {"Windows-1253", 1253, "ISO-8859-7"},
                                                  {"Windows-1254", 1254, "ISO-8859-9"},
                                                  {"DOS 850", 850},
                                                  {"Windows-1255", 1255, "ISO-8859-8"},
                                                  {"Windows-1256", 1256},
                                                  {"Windows-1257", 1257},
                                                  {"Windows-1258", 1258},
                                                  {"Windows-874", 874, "TIS-620"},
                                                  {"Shift JIS", 932},
                                                  {"GBK", 936, "GB18030"},
                                                  {"Korean", 949, "UHC"},
                                                  {"Big5", 950}}};

#ifdef _WIN32
std::string from_code_page(std::string_view bytes, unsigned code_page) {
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), 0);
    wide.resize(
        static_cast<std::size_t>(MultiByteToWideChar(code_page, 0, bytes.data(), size, wide.data(), size)));
    return utf_to_utf<char>(wide);
}
#else
std::string from_code_page(std::string_view bytes, unsigned code_page) {
    const std::string name = code_page == mac_roman ? "MACINTOSH" : "CP" + std::to_string(code_page);
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw Fault(Cause::of("a part of Parlour is missing: %1").with(name));
    }
    std::string input(bytes);
    std::string text((3 * bytes.size()) + 3, '\0');
    char* from = input.data();
    char* to = text.data();
    std::size_t unread = input.size();
    std::size_t room = text.size();
    // A byte that means nothing in this encoding is shown as a question mark, so that a wrong guess is seen.
    while (iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1) && *from != '?') {
        *from = '?';
    }
    iconv(converter, nullptr, nullptr, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return text;
}
#endif

const Encoding& likeliest_encoding(std::string_view bytes) {
    const std::string guess = bare_letters(readers().guess_encoding(bytes));
    const auto* const known = std::ranges::find_if(all_encodings, [&](const Encoding& encoding) {
        return !guess.empty() &&
               (guess == bare_letters(encoding.name) || guess == bare_letters(encoding.guessed_as));
    });
    return known == all_encodings.end() ? all_encodings.front() : *known;
}

[[noreturn]] void refuse_after(std::string_view read, const Cause& cause) {
    throw Fault::at_line(std::ranges::count(read, '\n') + 1, cause);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t at = 0; at < 2 * units.size(); ++at) {
        const unsigned shift = (at % 2 == 0) == big_endian ? 8 : 0;
        units[at / 2] |= static_cast<char16_t>(static_cast<unsigned char>(bytes[at]) << shift);
    }
    std::string text = utf_to_utf<char>(units);
    if (bytes.size() % 2 == 1 || utf_to_utf<char16_t>(text) != units) {
        throw Fault(Cause::of("this UTF-16 text is cut short or damaged"));
    }
    return text;
}

Decoded with_any_line_ends(std::string_view bytes, const Encoding* given) {
    // With no mark, UTF-16 shows in the zero bytes that go with its plain letters.
    const std::size_t zero = bytes.substr(0, 256).find('\0');
    const bool little = bytes.starts_with("\xFF\xFE");
    const bool big = bytes.starts_with("\xFE\xFF");
    if (little || big ||
        (zero != std::string_view::npos && zero + 2 < bytes.size() && bytes[zero + 2] == 0)) {
        return {from_utf16(bytes, big || (!little && zero % 2 == 0))};
    }
    std::string sound = sound_utf8(bytes);
    if (sound.size() == bytes.size()) {
        return {std::move(sound)};
    }
    if (bytes.starts_with(utf8_mark)) {
        refuse_after({bytes.begin(), std::ranges::mismatch(bytes, sound).in1},
                     Cause::of("this is marked as UTF-8, but is not"));
    }
    const Encoding& encoding = given != nullptr ? *given : likeliest_encoding(bytes);
    return {from_code_page(bytes, encoding.code_page), &encoding};
}

} // namespace

std::span<const Encoding> encodings() {
    return all_encodings;
}

std::string sound_utf8(std::string_view bytes) {
    return utf_to_utf<char>(std::string(bytes));
}

Decoded decode(std::string_view bytes, const Encoding* given) {
    Decoded decoded = with_any_line_ends(bytes, given);
    std::string& text = decoded.text;
    text.erase(0, text.starts_with(utf8_mark) ? utf8_mark.size() : 0);
    text = boost::replace_all_copy(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        refuse_after(text.substr(0, zero), Cause::of("this is not text"));
    }
    return decoded;
}

} // namespace parlour
