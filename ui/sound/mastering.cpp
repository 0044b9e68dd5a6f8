#include "ui/sound/mastering.hpp"

#include "ui/sound/output.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace parlour::ui::sound {
namespace {

/// A laptop cannot play it, so it would only use up headroom.
void remove_rumble(std::vector<float>& samples) {
    constexpr double pace = 2 * std::numbers::pi * 90 / sample_rate;
    double rumble = 0;
    for (float& sample : samples) {
        rumble = (rumble * (1 - pace)) + (sample * pace);
        sample -= static_cast<float>(rumble);
    }
}

/// The RMS of the loudest 50 ms, which is nearer than the peak to how loud a short sound seems.
double loudest_moment(const std::vector<float>& samples) {
    constexpr std::size_t moment = samples_in(0.05);
    double energy = 0;
    double most = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double entering = samples[index];
        const double leaving = index < moment ? 0 : samples[index - moment];
        energy += (entering * entering) - (leaving * leaving);
        most = std::max(most, energy);
    }
    return std::sqrt(most / moment);
}

float rounded_off(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.37F;
    const float excess = (std::abs(sample) - knee) / room;
    return excess <= 0 ? sample
                       : std::copysign(knee + (room * excess / std::sqrt(1 + (excess * excess))), sample);
}

void trim_tail(std::vector<float>& samples) {
    constexpr float unheard = 0.003F;
    while (!samples.empty() && std::abs(samples.back()) < unheard) {
        samples.pop_back();
    }
    const std::size_t fade = std::min(samples_in(0.005), samples.size());
    for (std::size_t index = 0; index < fade; ++index) {
        samples[samples.size() - 1 - index] *= static_cast<float>(index) / static_cast<float>(fade);
    }
    samples.shrink_to_fit();
}

} // namespace

void master(std::vector<float>& samples, double decibels) {
    remove_rumble(samples);
    const auto gain = static_cast<float>(std::pow(10, decibels / 20) / loudest_moment(samples));
    for (float& sample : samples) {
        sample = rounded_off(sample * gain);
    }
    trim_tail(samples);
}

} // namespace parlour::ui::sound
