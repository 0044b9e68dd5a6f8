#include "ui/sound/tunes.hpp"

#include "ui/sound/output.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace parlour::ui {
namespace {

struct Note {
    double start;
    double length;
    double hertz;
    double loudness;
    /// How fast it dies away, over its length. 0 holds it, like a horn.
    double decay = 5;
};

std::vector<Note> notes_of(Tune tune) {
    switch (tune) {
    case Tune::beat: return {{0, 0.16, 660, 0.6}};
    case Tune::go: return {{0, 0.6, 880, 0.45}, {0, 0.6, 1320, 0.35}};
    case Tune::score: return {{0, 0.14, 784, 0.25}, {0.08, 0.24, 1175, 0.25}};
    case Tune::time_up: return {{0, 0.3, 330, 0.8, 0}, {0.34, 0.8, 220, 0.8, 1}};
    case Tune::fanfare:
        return {{0, 0.3, 523, 0.4},     {0.14, 0.3, 659, 0.4},  {0.28, 0.3, 784, 0.4},
                {0.46, 1.1, 1047, 0.4}, {0.46, 1.1, 659, 0.25}, {0.46, 1.1, 392, 0.25}};
    case Tune::dice:
        // Knocks of wood that come faster and fade.
        return {{0, 0.04, 420, 0.4},    {0.02, 0.03, 1130, 0.2}, {0.11, 0.04, 510, 0.32},
                {0.19, 0.03, 970, 0.2}, {0.25, 0.04, 460, 0.22}, {0.3, 0.03, 1240, 0.12},
                {0.33, 0.03, 540, 0.1}};
    case Tune::hop: return {{0, 0.06, 310, 0.25}, {0, 0.03, 740, 0.1}};
    case Tune::treasure: return {{0, 0.12, 1568, 0.18}, {0.07, 0.35, 2093, 0.18}};
    case Tune::loss: return {{0, 0.14, 262, 0.3}, {0.12, 0.24, 185, 0.3}};
    case Tune::sigh: return {{0, 0.3, 392, 0.3}, {0.24, 0.3, 349, 0.3}, {0.48, 0.8, 294, 0.3}};
    case Tune::alarm: {
        // High, loud and two-toned, where small speakers and ears are both at their best.
        std::vector<Note> notes;
        for (int index = 0; index < 24; ++index) {
            const int burst = index / 8;
            notes.push_back(
                {(index * 0.16) + (burst * 0.35), 0.15, index % 2 == 0 ? 1319.0 : 988.0, 0.97, 0});
        }
        return notes;
    }
    }
    return {};
}

} // namespace

std::vector<float> synthesise(Tune tune) {
    using sound::sample_rate;
    std::vector<float> samples;
    for (const Note& note : notes_of(tune)) {
        const auto first = static_cast<std::size_t>(note.start * sample_rate);
        const auto count = static_cast<std::size_t>(note.length * sample_rate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / sample_rate;
            const double phase = 2 * std::numbers::pi * note.hertz * time;
            const double envelope = std::min({1.0, time / 0.004, (note.length - time) / 0.01}) *
                                    std::exp(-note.decay * time / note.length);
            samples[first + index] +=
                static_cast<float>(note.loudness * envelope * (std::sin(phase) + (std::sin(3 * phase) / 4)));
        }
    }
    return samples;
}

} // namespace parlour::ui
