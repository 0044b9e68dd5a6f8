#pragma once

#include <cstdint>
#include <vector>

namespace parlour::ui {

enum class Tune : std::uint8_t { beat, go, score, alarm, time_up, fanfare, dice, hop, treasure, loss, sigh };

/// A tune as mono samples from -1 to 1, at sound::sample_rate.
std::vector<float> synthesise(Tune tune);

} // namespace parlour::ui
