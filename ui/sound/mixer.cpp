#include "ui/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::ui::sound {

void Mixer::Voice::fade_out() {
    if (fade == 0) {
        fade = gain / fade_samples;
        rest = rest.first(std::min<std::size_t>(rest.size(), fade_samples));
    }
}

void Mixer::play(std::span<const float> samples, float gain) {
    const std::scoped_lock lock(mutex_);
    if (voices_.size() >= most_voices) {
        voices_[voices_.size() - most_voices].fade_out();
    }
    voices_.push_back({samples, gain});
}

void Mixer::hush() {
    const std::scoped_lock lock(mutex_);
    std::ranges::for_each(voices_, &Voice::fade_out);
}

void Mixer::clear() {
    const std::scoped_lock lock(mutex_);
    voices_.clear();
}

void Mixer::mix(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        const std::size_t count = std::min(out.size(), voice.rest.size());
        for (std::size_t index = 0; index < count; ++index) {
            out[index] += voice.rest[index] * voice.gain;
            voice.gain -= voice.fade;
        }
        voice.rest = voice.rest.subspan(count);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.rest.empty(); });
    limit(out);
}

/// Turns the whole sum down as far as its peak needs, and slowly up again, so that waves keep their shape.
void Mixer::limit(std::span<float> out) {
    constexpr float recovery = 1.0F / (0.4F * sample_rate);
    for (float& sample : out) {
        limiter_gain_ = std::min(1.0F, limiter_gain_ + recovery);
        if (std::abs(sample) * limiter_gain_ > ceiling) {
            limiter_gain_ = ceiling / std::abs(sample);
        }
        sample = std::clamp(sample * limiter_gain_, -ceiling, ceiling);
    }
}

} // namespace parlour::ui::sound
