#include "ui/sound/track.hpp"

#include "ui/sound/output.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace parlour::ui::sound {
namespace {

constexpr double radians_per_hertz = 2 * std::numbers::pi / sample_rate;

double share_of(std::size_t index, std::size_t count) {
    return static_cast<double>(index) / static_cast<double>(count);
}

/// From 0 to 1 with no corner at either end, as a corner is heard as a click.
double smooth_step(double share) {
    return share >= 1 ? 1 : share * share * (3 - (2 * share));
}

/// The parabola through the glide's three points.
double hertz_at(Glide glide, double share) {
    const double handle = (2 * glide.via) - ((glide.from + glide.to) / 2);
    return std::lerp(std::lerp(glide.from, handle, share), std::lerp(handle, glide.to, share), share);
}

/// Two state-variable filters in a row, which stay stable while they are retuned.
class BandPass {
public:
    void tune(double hertz, double sharpness) {
        slope_ = std::tan(hertz * radians_per_hertz / 2);
        scale_ = 1 / (1 + (slope_ * (slope_ + (1 / sharpness))));
    }

    double pass(double sample) { return through(second_, through(first_, sample)); }

private:
    struct Stage {
        double band = 0;
        double low = 0;
    };

    double through(Stage& stage, double sample) const {
        const double band = scale_ * (stage.band + (slope_ * (sample - stage.low)));
        stage.band = (2 * band) - stage.band;
        stage.low += 2 * slope_ * band;
        return band;
    }

    double slope_ = 0;
    double scale_ = 0;
    Stage first_;
    Stage second_;
};

} // namespace

Track::Track(std::uint32_t seed, double tuning) : chance_(seed), tuning_(tuning) {
    // The first numbers of neighbouring seeds are alike.
    chance_.discard(4);
}

/// Not one of the standard distributions, whose numbers differ between libraries.
double Track::noise() {
    return (static_cast<double>(chance_()) * (2.0 / std::minstd_rand::max())) - 1;
}

double Track::roughly(double value, double share) {
    return value * (1 + (share * noise()));
}

void Track::ring(double start, Mode mode, Strikes strikes) {
    constexpr double died_away = 0.004;
    const std::size_t gap = samples_in(strikes.gap);
    const std::size_t tail = samples_in(-std::log(died_away) * mode.decay);
    std::size_t place = samples_in(start);
    samples_.resize(
        std::max(samples_.size(), place + (gap * static_cast<std::size_t>(strikes.count - 1)) + tail));

    // A recurrence, as a sine and an exponential for each sample would delay a sound's first playing.
    const double turn = mode.hertz * tuning_ * radians_per_hertz;
    const double feedback = 2 * std::cos(turn);
    const double damping = std::exp(-1 / (mode.decay * sample_rate));
    const double attack_pace = 1 / (mode.attack * sample_rate);
    double wave = 0;
    double last_wave = -mode.gain * std::sin(turn);
    double height = 0;
    for (int strike = 1; strike <= strikes.count; ++strike) {
        const double left_over = height;
        double energy = 1;
        double attack = 0;
        for (const std::size_t end = place + (strike == strikes.count ? tail : gap); place < end; ++place) {
            height = left_over + ((energy - died_away - left_over) * smooth_step(attack));
            samples_[place] += static_cast<float>(wave * height);
            last_wave = std::exchange(wave, (feedback * wave) - last_wave);
            energy *= damping;
            attack += attack_pace;
        }
    }
}

void Track::rustle(Swell swell, Glide centre, double sharpness) {
    constexpr std::size_t retuning_gap = 16;
    std::vector<float> layer(samples_in(swell.length));
    BandPass band;
    for (std::size_t index = 0; index < layer.size(); ++index) {
        if (index % retuning_gap == 0) {
            band.tune(tuning_ * hertz_at(centre, share_of(index, layer.size())), sharpness);
        }
        layer[index] = static_cast<float>(band.pass(noise()));
    }
    lay(layer, swell);
}

void Track::whistle(Swell swell, Glide pitch, Vibrato vibrato) {
    constexpr std::size_t retuning_gap = 16;
    std::vector<float> layer(samples_in(swell.length));
    double phase = 0;
    double turn = 0;
    for (std::size_t index = 0; index < layer.size(); ++index) {
        if (index % retuning_gap == 0) {
            const double wobble = std::sin(static_cast<double>(index) * vibrato.hertz * radians_per_hertz);
            turn = tuning_ * hertz_at(pitch, share_of(index, layer.size())) * (1 + (vibrato.depth * wobble)) *
                   radians_per_hertz;
        }
        // The powers add a second and a third harmonic, without which it is a beep.
        const double wave = std::sin(phase);
        layer[index] = static_cast<float>(wave + (0.5 * ((wave * wave) - 0.5)) - (0.3 * wave * wave * wave));
        phase += turn;
    }
    lay(layer, swell);
}

void Track::rasp(Swell swell, Glide rate, std::initializer_list<double> formants, double roughness) {
    std::vector<double> pulses(samples_in(swell.length));
    for (std::size_t index = 0; index < pulses.size();) {
        pulses[index] = roughly(1, roughness);
        const double period = 1 / (tuning_ * hertz_at(rate, share_of(index, pulses.size())));
        index += samples_in(roughly(period, roughness / 4));
    }
    std::vector<float> layer(pulses.size());
    double weight = 1;
    for (const double formant : formants) {
        BandPass band;
        band.tune(tuning_ * formant, 6);
        for (std::size_t index = 0; index < layer.size(); ++index) {
            layer[index] += static_cast<float>(band.pass(pulses[index]) * weight / formant);
        }
        weight *= 0.6;
    }
    lay(layer, swell);
}

/// Scales a layer by its own peak, so that a gain means the same whatever its filters took away.
void Track::lay(const std::vector<float>& layer, Swell swell) {
    const auto [lowest, highest] = std::ranges::minmax(layer);
    const double gain = swell.gain / std::max(-lowest, highest);
    const std::size_t first = samples_in(swell.start);
    samples_.resize(std::max(samples_.size(), first + layer.size()));
    for (std::size_t index = 0; index < layer.size(); ++index) {
        const double share = share_of(index, layer.size());
        // The rise is steep at first, so that even a slow swell is heard at once.
        const double rise = share / swell.crest;
        const double height = rise < 1 ? rise * (2 - rise) : smooth_step((1 - share) / (1 - swell.crest));
        samples_[first + index] += static_cast<float>(layer[index] * height * gain);
    }
}

} // namespace parlour::ui::sound
