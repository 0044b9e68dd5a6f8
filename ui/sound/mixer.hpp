#pragma once

#include "ui/sound/output.hpp"

#include <mutex>
#include <vector>

namespace parlour::ui::sound {

/// Adds up the sounds that are playing. Any thread may call it, and mix() never allocates or frees.
class Mixer {
public:
    /// No sum is louder than this.
    static constexpr float ceiling = 0.98F;
    static constexpr int fade_samples = sample_rate * 30 / 1000;
    /// Past this many at once, the oldest fades out to make room.
    static constexpr std::size_t most_voices = 24;

    /// The samples must last until they have been played, or cleared.
    void play(std::span<const float> samples, float gain);
    /// Fades out all that is playing. What is played afterwards is not touched.
    void hush();
    /// Drops it at once, for when nobody can hear the cut.
    void clear();
    void mix(std::span<float> out);

private:
    struct Voice {
        std::span<const float> rest;
        float gain;
        /// What the gain loses with each sample.
        float fade = 0;

        void fade_out();
    };

    void limit(std::span<float> out);

    std::mutex mutex_;
    std::vector<Voice> voices_;
    float limiter_gain_ = 1;
};

} // namespace parlour::ui::sound
