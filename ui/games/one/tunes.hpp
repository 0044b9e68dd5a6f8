#pragma once

#include "ui/sound/instruments.hpp"
#include "ui/sound/tunes.hpp"

namespace parlour::ui::one_tunes {

using namespace sound;

inline constexpr Tune snap({.seed = 12, .decibels = -18, .variety = loosely}, [](Track& track, int) {
    crackle(track, 0, 3000, 0.4, 0.004);
    plank(track, 0.014, 430, 1, 0.014);
    crackle(track, 0.014, 2400, 0.6, 0.016);
    // The spring.
    track.whistle({0.04, 0.24, 0.3, 0.2}, {1100, 1750, 2300}, {38, 0.05});
});

inline constexpr Tune nibble({.seed = 13, .decibels = -22, .variety = loosely}, [](Track& track, int) {
    double start = 0;
    for (const double hertz : {3000.0, 2400.0, 1850.0, 1400.0}) {
        crackle(track, start, hertz, 1, 0.022);
        crackle(track, start + track.roughly(0.018, 0.3), hertz * 0.8, 0.6, 0.025);
        wood_block(track, start, hertz * 0.42, 0.35, 0.008);
        start += track.roughly(0.075, 0.12);
    }
});

inline constexpr Tune squeak({.seed = 14, .decibels = -21, .variety = loosely}, [](Track& track, int) {
    track.whistle({0, 0.07, 0.8, 0.3}, {2100, 2900, 2600}, {70, 0.025});
    track.whistle({track.roughly(0.1, 0.1), 0.12, 1, 0.3}, {2300, 3300, 2700}, {60, 0.035});
    track.rustle({0, 0.22, 0.06, 0.5}, {3000, 3600, 3000}, 2);
});

inline constexpr Tune dive({.seed = 15, .decibels = -19, .variety = loosely}, [](Track& track, int) {
    track.whistle({0, 0.17, 0.6, 0.3}, {1900, 1150, 560});
    track.rustle({0, 0.16, 0.35, 0.3}, {2600, 1500, 800}, 1.5);
    wood_block(track, 0.155, 370, 0.9, 0.018);
});

inline constexpr Tune pounce({.seed = 16, .decibels = -20, .variety = loosely}, [](Track& track, int) {
    track.rustle({0, 0.28, 1, 0.65}, {420, 950, 2300}, 1.8);
});

inline constexpr Tune thump({.seed = 17, .decibels = -14, .variety = loosely}, [](Track& track, int) {
    // One paw, and then the other with the cat's weight behind it.
    thud(track, 0, 230, 0.6, 0.018);
    thud(track, track.roughly(0.04, 0.15), 270, 1, 0.03);
});

inline constexpr Tune bonk({.seed = 18, .decibels = -15, .variety = loosely}, [](Track& track, int) {
    wood_block(track, 0, 440, 1, 0.03);
    track.whistle({0.04, 0.3, 0.4, 0.15}, {480, 820, 1000}, {17, 0.1});
});

inline constexpr Tune bump({.seed = 19, .decibels = -17, .variety = loosely}, [](Track& track, int) {
    plank(track, 0, 400, 1, 0.018);
    thud(track, 0.11, 240, 0.55, 0.022);
    track.whistle({0.03, 0.26, 0.25, 0.15}, {520, 370, 280}, {14, 0.03});
});

inline constexpr Tune purr({.seed = 20, .decibels = -19, .variety = one_take}, [](Track& track, int) {
    // Out, and then in. A laptop cannot play the pulses' own pitch, only the throat that they ring.
    track.rasp({0, 0.6, 1, 0.3}, {24, 27, 24}, {310, 520, 950}, 0.15);
    track.rustle({0, 0.6, 0.07, 0.3}, {600, 700, 550}, 0.8);
    track.rasp({0.56, 0.45, 0.7, 0.4}, {27, 30, 28}, {360, 620, 1150}, 0.2);
    track.rustle({0.56, 0.45, 0.07, 0.4}, {800, 1000, 900}, 0.8);
});

} // namespace parlour::ui::one_tunes
