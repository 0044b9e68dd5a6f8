#include "ui/sound/instruments.hpp"

#include <array>
#include <cmath>
#include <initializer_list>

namespace parlour::ui::sound {
namespace {

/// A mode as multiples of the lowest one.
struct Overtone {
    double pitch;
    double gain;
    double decay;
};

void strike(Track& track, double start, Mode lowest, std::initializer_list<Overtone> overtones,
            Strikes strikes = {}) {
    constexpr double shrill = 10'000;
    track.ring(start, lowest, strikes);
    for (const Overtone& overtone : overtones) {
        if (const double hertz = lowest.hertz * overtone.pitch; hertz < shrill) {
            // Where a thing is struck decides how much of each overtone it gives.
            const double gain = track.roughly(lowest.gain * overtone.gain, 0.25);
            track.ring(start, {hertz, gain, lowest.decay * overtone.decay, lowest.attack}, strikes);
        }
    }
}

} // namespace

double degree(int number) {
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    const int place = ((number % 7) + 7) % 7;
    const int octave = (number - place) / 7;
    return 523.25 * std::exp2(octave + (semitones.at(static_cast<std::size_t>(place)) / 12.0));
}

void wood_block(Track& track, double start, double hertz, double gain, double decay) {
    strike(track, start, {hertz, gain, decay}, {{1.58, 0.3, 0.5}, {2.71, 0.4, 0.35}, {4.13, 0.2, 0.2}});
    crackle(track, start, 2600, gain * 0.4, 0.005);
}

void plank(Track& track, double start, double hertz, double gain, double decay) {
    strike(track, start, {hertz, gain * 0.6, decay},
           {{1.37, 0.9, 0.8}, {1.93, 0.8, 0.65}, {2.62, 0.7, 0.5}, {3.55, 0.5, 0.35}, {5.1, 0.35, 0.25}});
    crackle(track, start, hertz * 3.5, gain * 0.7);
}

void thud(Track& track, double start, double hertz, double gain, double decay) {
    strike(track, start, {hertz, gain * 0.7, decay, 0.002},
           {{1.51, 0.9, 0.8}, {2.17, 0.6, 0.6}, {3.05, 0.3, 0.45}});
    track.rustle({start, decay * 2.5, gain * 0.45, 0.06}, {hertz * 3.5, hertz * 2.2, hertz * 1.6}, 1.6);
}

void crackle(Track& track, double start, double hertz, double gain, double length) {
    track.rustle({start, length, gain, 0.12}, {hertz, hertz * 0.9, hertz * 0.8}, 1.4);
}

void marimba(Track& track, double start, double hertz, double gain, double decay) {
    // A bar is carved until its overtones lie near 4 and 10 times its pitch.
    strike(track, start, {hertz, gain, decay, 0.0015}, {{2, 0.08, 0.6}, {3.98, 0.35, 0.3}, {9.9, 0.1, 0.08}});
    crackle(track, start, 1200, gain * 0.25, 0.012);
}

void music_box(Track& track, double start, double hertz, double gain, double decay) {
    strike(track, start, {hertz, gain, decay}, {{2.005, 0.2, 0.6}, {3.01, 0.08, 0.4}, {6.27, 0.25, 0.15}});
    crackle(track, start, 3800, gain * 0.2, 0.004);
}

void metal(Track& track, double start, double hertz, double gain, double decay) {
    strike(track, start, {hertz, gain * 0.6, decay},
           {{1.013, 0.5, 0.9}, {1.68, 0.8, 0.8}, {2.31, 0.7, 0.6}, {2.93, 0.4, 0.5}, {3.87, 0.35, 0.4}});
    crackle(track, start, 4500, gain * 0.4, 0.004);
}

void bell(Track& track, double start, double hertz, double decay, Strikes strikes) {
    // No dome is quite round, so its lowest mode is a pair that beats.
    strike(track, start, {hertz, 1, decay},
           {{1.004, 0.08, 1}, {1.53, 0.15, 0.15}, {2.66, 0.35, 0.12}, {4.31, 0.15, 0.04}}, strikes);
}

} // namespace parlour::ui::sound
