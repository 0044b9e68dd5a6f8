#pragma once

#include <vector>

namespace parlour::ui::sound {

/// Makes a take ready to play: with no rumble and no idle tail, and with its loudest 50 ms at `decibels` of
/// full scale. Peaks that would then clip are rounded off.
void master(std::vector<float>& samples, double decibels);

} // namespace parlour::ui::sound
