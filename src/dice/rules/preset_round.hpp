#pragma once

#include "engine/record.hpp"

namespace parlour::dice {

/// The set-ups that are built in: Classic, Tactics, and then the boards of the daily round.
inline constexpr int classic_preset = 0;
inline constexpr int tactics_preset = 1;
inline constexpr int daily_board_count = 12;
inline constexpr int preset_count = 2 + daily_board_count;

/// They count from 1.
constexpr int preset_of_daily_board(int board) {
    return tactics_preset + board;
}

/// A round that any copy of Parlour can set up without a file.
struct PresetRound {
    std::string game;
    int preset = classic_preset;
    Seed seed = 0;

    bool operator==(const PresetRound&) const = default;
};

Record round_of(const PresetRound& round);

/// The same for everyone on that date.
PresetRound daily_round(std::string_view game, int year, int month, int day);

/// Nine characters in three groups, or nothing if the seed is too long for a code.
std::optional<std::string> write_code(const PresetRound& round);
/// Ignores case, spaces and dashes. Throws a Fault for a code that was mistyped.
/// There may be up to 16 `presets`, as a caller can give a meaning to more than the built-in ones.
PresetRound read_code(std::string_view typed, int presets);

} // namespace parlour::dice
