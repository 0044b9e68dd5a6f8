#pragma once

// The released names of preset_round.hpp.

#include "engine/solo/preset_round.hpp"

namespace parlour::solo {

using Deal = PresetRound;

inline Deal daily_deal(std::string_view game, int year, int month, int day) {
    return daily_round(game, year, month, day);
}

} // namespace parlour::solo
