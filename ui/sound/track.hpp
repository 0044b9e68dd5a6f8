#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>
#include <vector>

namespace parlour::ui::sound {

/// One way in which a struck thing vibrates.
struct Mode {
    double hertz;
    double gain;
    /// Seconds in which it falls to 1/e.
    double decay;
    /// Seconds. A soft beater is slower.
    double attack = 0.0006;
};

struct Strikes {
    int count = 1;
    double gap = 0;
};

/// A frequency at the start, the middle and the end of a sound.
struct Glide {
    double from;
    double via;
    double to;
};

/// Where a sound lies, in seconds, and how it swells and fades.
struct Swell {
    double start;
    double length;
    double gain;
    /// The share of its length that comes before its loudest.
    double crest = 0.1;
};

struct Vibrato {
    double hertz = 0;
    /// As a share of the pitch.
    double depth = 0;
};

/// One take in the making: sources of sound are laid on it, each at its own time.
class Track {
public:
    /// `tuning` multiplies every frequency.
    Track(std::uint32_t seed, double tuning);

    /// `value`, off by up to `share` of itself either way.
    double roughly(double value, double share);

    void ring(double start, Mode mode, Strikes strikes = {});
    /// A band of noise, which narrows as `sharpness` grows.
    void rustle(Swell swell, Glide centre, double sharpness);
    void whistle(Swell swell, Glide pitch, Vibrato vibrato = {});
    /// Pulses through formants: a throat, or a hinge. `roughness`, up to 1, makes them uneven.
    void rasp(Swell swell, Glide rate, std::initializer_list<double> formants, double roughness);

    std::vector<float> samples() && { return std::move(samples_); }

private:
    double noise();
    void lay(const std::vector<float>& layer, Swell swell);

    std::minstd_rand chance_;
    double tuning_;
    std::vector<float> samples_;
};

} // namespace parlour::ui::sound
