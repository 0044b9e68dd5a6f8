#pragma once

#include "ui/sound/instruments.hpp"
#include "ui/sound/tunes.hpp"

namespace parlour::ui::xob_tunes {

using namespace sound;

inline constexpr Tune creak({.seed = 21, .decibels = -22, .variety = loosely}, [](Track& track, int) {
    // A dry hinge sticks and slips, faster as the lid swings.
    track.rasp({0, 0.32, 1, 0.55}, {45, 130, 290}, {720, 1270, 2150}, 0.3);
    plank(track, 0.29, 380, 0.3);
});

inline constexpr Tune coins({.seed = 22, .decibels = -20, .variety = loosely}, [](Track& track, int) {
    double start = 0;
    for (const double hertz : {1900.0, 2250.0, 2100.0, 2700.0, 3050.0, 3500.0}) {
        metal(track, start, track.roughly(hertz, 0.04), track.roughly(1, 0.25), 0.028);
        start += track.roughly(0.042, 0.35);
    }
});

inline constexpr Tune chomp({.seed = 23, .decibels = -17, .variety = loosely}, [](Track& track, int) {
    plank(track, 0, 680, 0.9, 0.009);
    track.rustle({0, 0.08, 0.8}, {2100, 1400, 1000}, 1);
    thud(track, 0.11, 260, 1, 0.02);
    track.rasp({0.11, 0.19, 0.7, 0.2}, {150, 105, 70}, {380, 760}, 0.5);
});

inline constexpr Tune growl({.seed = 24, .decibels = -17, .variety = loosely}, [](Track& track, int) {
    track.rasp({0, 0.5, 1, 0.3}, {62, 92, 55}, {430, 820, 1900}, 0.7);
    track.rasp({0, 0.5, 0.5, 0.4}, {29, 34, 26}, {340, 660}, 0.4);
    track.rustle({0, 0.5, 0.15, 0.3}, {700, 1100, 600}, 1);
});

inline constexpr Tune clash({.seed = 25, .decibels = -17, .variety = loosely}, [](Track& track, int) {
    metal(track, 0, 1130, 1, 0.085);
    metal(track, 0.008, 1570, 0.8, 0.05);
    track.rustle({0, 0.1, 0.45, 0.03}, {3000, 3800, 4400}, 1.5);
});

inline constexpr Tune curse({.seed = 26, .decibels = -17, .variety = one_take}, [](Track& track, int) {
    // Tritones, sinking.
    music_box(track, 0, degree(10), 0.6, 0.06);
    music_box(track, 0.1, degree(6), 0.6, 0.07);
    music_box(track, 0.2, degree(3), 0.6, 0.09);
    track.whistle({0.12, 0.55, 0.4, 0.4}, {700, 560, 350}, {7, 0.03});
    track.whistle({0.12, 0.55, 0.3, 0.4}, {990, 790, 494}, {6, 0.03});
});

inline constexpr Tune sizzle({.seed = 27, .decibels = -22, .variety = loosely}, [](Track& track, int) {
    track.rustle({0, 0.34, 0.7}, {4400, 2900, 1400}, 1.6);
    for (int spark = 0; spark < 11; ++spark) {
        crackle(track, 0.026 * (spark + track.roughly(0.5, 1)), 3800 - (spark * 230),
                track.roughly(0.8 - (spark * 0.05), 0.4), 0.005);
    }
});

} // namespace parlour::ui::xob_tunes
