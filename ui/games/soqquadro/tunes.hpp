#pragma once

#include "ui/sound/instruments.hpp"
#include "ui/sound/tunes.hpp"

#include <cmath>

namespace parlour::ui::soqquadro_tunes {

using namespace sound;

inline constexpr Tune card_drawn({.seed = 32, .decibels = -24, .variety = loosely}, [](Track& track, int) {
    track.rustle({0, 0.1, 0.5, 0.7}, {1500, 2200, 3400}, 1);
    crackle(track, 0.09, 3000, 1, 0.012);
    plank(track, 0.09, 900, 0.3, 0.004);
});

inline constexpr Tune card_discarded({.seed = 33, .decibels = -22, .variety = loosely},
                                     [](Track& track, int) {
                                         track.rustle({0, 0.12, 0.6, 0.25}, {3000, 1700, 900}, 1.2);
                                         thud(track, 0.11, 320, 0.8, 0.012);
                                         crackle(track, 0.11, 1100, 0.5, 0.016);
                                     });

inline constexpr Tune claim({.seed = 34, .decibels = -14, .variety = one_take},
                            [](Track& track, int) { bell(track, 0, degree(11), 0.13); });

} // namespace parlour::ui::soqquadro_tunes
