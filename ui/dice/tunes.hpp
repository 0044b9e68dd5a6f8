#pragma once

#include "ui/sound/instruments.hpp"
#include "ui/sound/tunes.hpp"

/// One impact each.
namespace parlour::ui::dice_tunes {

using namespace sound;

inline constexpr Tune felt_knock({.seed = 8, .decibels = -20, .variety = many_ways}, [](Track& track, int) {
    thud(track, 0, 300, 1, 0.011);
    crackle(track, 0, 1500, 0.3);
});

inline constexpr Tune wood_knock({.seed = 9, .decibels = -20, .variety = many_ways}, [](Track& track, int) {
    plank(track, 0, 520, 1);
    crackle(track, 0, 3200, 0.4, 0.004);
});

inline constexpr Tune dice_click({.seed = 10, .decibels = -24, .variety = many_ways}, [](Track& track, int) {
    plank(track, 0, 1150, 0.35, 0.004);
    wood_block(track, 0, 2450, 1, 0.005);
});

} // namespace parlour::ui::dice_tunes
