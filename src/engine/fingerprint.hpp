#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlour {

/// A number that is the same for the same text on any system (FNV-1a). It shows up accidents, not forgeries.
inline std::uint64_t fingerprint_number(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

/// The same in decimal digits, which can serve as a round's id.
inline std::string fingerprint(std::string_view text) {
    return std::to_string(fingerprint_number(text));
}

} // namespace parlour
