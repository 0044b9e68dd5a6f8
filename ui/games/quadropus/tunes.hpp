#pragma once

#include "ui/sound/instruments.hpp"
#include "ui/sound/tunes.hpp"

#include <cmath>

namespace parlour::ui::quadropus_tunes {

using namespace sound;

/// Rises with its step.
inline constexpr Tune shake({.seed = 28, .decibels = -15, .variety = in_tune, .steps = 3},
                            [](Track& track, int step) {
                                // Two fists never land quite together.
                                const double hertz = degree(-7) * std::pow(1.33, step);
                                thud(track, 0, hertz, 1, 0.022);
                                plank(track, track.roughly(0.012, 0.2), hertz * 1.5, 0.6, 0.018);
                            });

inline constexpr Tune tie({.seed = 31, .decibels = -17, .variety = in_tune}, [](Track& track, int) {
    // Neither up nor down.
    marimba(track, 0, degree(1), 1, 0.035);
    marimba(track, 0.13, degree(1), 0.9, 0.045);
});

} // namespace parlour::ui::quadropus_tunes
