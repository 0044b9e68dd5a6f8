#include "ui/sound/tunes.hpp"

#include "ui/sound/instruments.hpp"
#include "ui/sound/mastering.hpp"

#include <array>
#include <utility>

namespace parlour::ui {

using namespace sound;

const Tune Tune::beat({.seed = 0, .decibels = -15, .variety = in_tune},
                      [](Track& track, int) { wood_block(track, 0, degree(4), 1, 0.022); });

const Tune Tune::go({.seed = 1, .decibels = -10, .variety = one_take}, [](Track& track, int) {
    marimba(track, 0, degree(0), 0.6, 0.05);
    marimba(track, 0.05, degree(4), 0.7, 0.06);
    marimba(track, 0.1, degree(7), 1, 0.12);
    music_box(track, 0.1, degree(11), 0.6);
});

const Tune Tune::score({.seed = 2, .decibels = -16, .variety = in_tune}, [](Track& track, int) {
    marimba(track, 0, degree(4), 0.9, 0.04);
    music_box(track, 0.085, degree(9), 1, 0.06);
});

// Driven into the mastering's knee: nothing else makes a bell this loud.
const Tune Tune::alarm({.seed = 3, .decibels = -1, .variety = one_take}, [](Track& track, int) {
    for (const double start : {0.0, 1.45, 2.9}) {
        bell(track, start, 1760, 0.12, {30, 0.043});
    }
});

const Tune Tune::time_up({.seed = 4, .decibels = -7.5, .variety = one_take}, [](Track& track, int) {
    metal(track, 0, degree(0), 0.5, 0.08);
    marimba(track, 0, degree(0), 1, 0.11);
    metal(track, 0.3, degree(-4), 0.7, 0.18);
    marimba(track, 0.3, degree(-4), 0.8, 0.18);
});

const Tune Tune::fanfare({.seed = 5, .decibels = -11, .variety = one_take}, [](Track& track, int) {
    for (const auto& [start, note] : {std::pair{0.0, 0}, {0.11, 2}, {0.22, 4}, {0.33, 7}, {0.55, 4}}) {
        marimba(track, start, degree(note), 0.8, 0.07);
    }
    marimba(track, 0.66, degree(0), 0.35, 0.16);
    marimba(track, 0.66, degree(7), 0.6, 0.16);
    music_box(track, 0.68, degree(9), 0.5, 0.18);
    music_box(track, 0.76, degree(11), 0.5, 0.18);
    music_box(track, 0.84, degree(14), 0.6, 0.18);
});

const Tune Tune::sigh({.seed = 6, .decibels = -15, .variety = one_take}, [](Track& track, int) {
    marimba(track, 0, degree(2), 0.9);
    marimba(track, 0.22, degree(0), 0.85);
    marimba(track, 0.47, degree(-1), 0.8);
    marimba(track, 0.78, degree(-2), 0.7, 0.17);
    marimba(track, 0.8, degree(-5), 0.5, 0.17);
});

const Tune Tune::token({.seed = 7, .decibels = -23, .variety = loosely}, [](Track& track, int) {
    // It is put down, and rocks until it lies flat.
    double start = 0;
    double gap = track.roughly(0.06, 0.15);
    for (const double gain : {1.0, 0.5, 0.3, 0.18, 0.1}) {
        plank(track, start, track.roughly(940, 0.03), gain, 0.007);
        start += gap;
        gap *= 0.68;
    }
});

const Tune Tune::hop({.seed = 11, .decibels = -23, .variety = in_tune, .steps = 12},
                     [](Track& track, int step) { wood_block(track, 0, degree(step), 1, 0.009); });

const Tune Tune::reveal({.seed = 29, .decibels = -14, .variety = in_tune}, [](Track& track, int) {
    thud(track, 0, degree(-3), 1, 0.02);
    track.rustle({0, 0.12, 0.3, 0.4}, {900, 1700, 3000}, 1.2);
    marimba(track, 0.03, degree(4), 0.5, 0.05);
    marimba(track, 0.06, degree(7), 0.7, 0.06);
});

const Tune Tune::swish({.seed = 30, .decibels = -22, .variety = loosely}, [](Track& track, int) {
    track.rustle({0, 0.16, 1, 0.5}, {800, 1500, 2300}, 1.6);
    track.rustle({0.1, 0.16, 0.9, 0.4}, {2300, 1500, 800}, 1.6);
});

const Tune Tune::refusal({.seed = 35, .decibels = -18, .variety = in_tune}, [](Track& track, int) {
    wood_block(track, 0, degree(-1), 1, 0.018);
    wood_block(track, 0.11, degree(-4), 1, 0.024);
});

const Tune Tune::last_seconds({.seed = 36, .decibels = -16, .variety = one_take, .steps = 10},
                              [](Track& track, int step) {
                                  // A clock's tick, and its escapement falling back.
                                  wood_block(track, 0, degree(step + 2), 1, 0.014);
                                  crackle(track, 0.045, 2800, 0.2, 0.006);
                              });

std::vector<float> Tune::synthesise(int step, int take) const {
    // Out of order, so that takes in turn are no scale.
    constexpr std::array detunings{0.0, 1.0, -1.0, 0.5, -0.5};
    const double detuning = detunings.at(static_cast<std::size_t>(take)) * recipe.variety.detuning;
    Track track(static_cast<std::uint32_t>(1 + take + (8 * step) + (128 * recipe.seed)), 1 + detuning);
    perform(track, step);
    std::vector<float> samples = std::move(track).samples();
    master(samples, recipe.decibels);
    return samples;
}

} // namespace parlour::ui
