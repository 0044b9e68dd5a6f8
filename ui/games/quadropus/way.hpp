#pragma once

#include "games/quadropus/bots.hpp"

namespace parlour::ui::quadropus {

namespace rules = parlour::quadropus;
using Game = Session<rules::Rules>;
using rules::Symbol;
using rules::Team;

/// Who plays, and with what. A record keeps it as `table.way`. The computer is always Green.
enum class Way : std::uint8_t { referee, keyboard, beginner, reader, oracle };
inline constexpr std::array<std::string_view, 5> way_names{"referee", "keyboard", "beginner", "reader",
                                                           "oracle"};

inline Way way_in(const Json& notes, Way fallback) {
    const auto* found = std::ranges::find(way_names, value_or(notes, "way", std::string()));
    return found == way_names.end() ? fallback : static_cast<Way>(found - way_names.begin());
}

inline std::optional<rules::Bot> bot_of(Way way) {
    switch (way) {
    case Way::beginner: return rules::Bot::beginner;
    case Way::reader: return rules::Bot::reader;
    case Way::oracle: return rules::Bot::oracle;
    default: return std::nullopt;
    }
}

} // namespace parlour::ui::quadropus
