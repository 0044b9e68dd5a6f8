#include "tests/support/catch.hpp"
#include "ui/dice/tunes.hpp"
#include "ui/games/one/tunes.hpp"
#include "ui/games/quadropus/tunes.hpp"
#include "ui/games/soqquadro/tunes.hpp"
#include "ui/games/xob/tunes.hpp"
#include "ui/sound/mixer.hpp"
#include "ui/sound/take_cache.hpp"
#include "ui/sound/tunes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

using namespace parlour::ui;

namespace {

std::vector<Tune> every_tune() {
    return {Tune::beat,
            Tune::go,
            Tune::score,
            Tune::alarm,
            Tune::time_up,
            Tune::fanfare,
            Tune::sigh,
            Tune::token,
            dice_tunes::felt_knock,
            dice_tunes::wood_knock,
            dice_tunes::dice_click,
            Tune::hop,
            one_tunes::snap,
            one_tunes::nibble,
            one_tunes::squeak,
            one_tunes::dive,
            one_tunes::pounce,
            one_tunes::thump,
            one_tunes::bonk,
            one_tunes::bump,
            one_tunes::purr,
            xob_tunes::creak,
            xob_tunes::coins,
            xob_tunes::chomp,
            xob_tunes::growl,
            xob_tunes::clash,
            xob_tunes::curse,
            xob_tunes::sizzle,
            quadropus_tunes::shake,
            Tune::reveal,
            Tune::swish,
            quadropus_tunes::tie,
            soqquadro_tunes::card_drawn,
            soqquadro_tunes::card_discarded,
            soqquadro_tunes::claim,
            Tune::refusal,
            Tune::last_seconds};
}

double energy_of(std::span<const float> samples) {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

/// What is left after a one-pole high-pass filter.
std::vector<float> above_hertz(double hertz, std::vector<float> samples) {
    const double keep = std::exp(-2 * std::numbers::pi * hertz / sound::sample_rate);
    double low = 0;
    for (float& sample : samples) {
        low = (low * keep) + (sample * (1 - keep));
        sample -= static_cast<float>(low);
    }
    return samples;
}

/// About the height of the largest jump, counting those from and to silence. Twelve differences in a row
/// leave little of anything under 10 kHz, and 462 times a jump.
float largest_jump(std::vector<float> samples) {
    samples.resize(samples.size() + 12);
    for (int order = 0; order < 12; ++order) {
        std::adjacent_difference(samples.begin(), samples.end(), samples.begin());
    }
    return std::ranges::max(samples) / 462;
}

/// The mean frequency, from how alike neighbouring samples are.
double mean_hertz(std::span<const float> samples) {
    const double alike = std::inner_product(samples.begin() + 1, samples.end(), samples.begin(), 0.0);
    const double energy = (energy_of(samples.subspan(1)) + energy_of(samples.first(samples.size() - 1))) / 2;
    return std::acos(alike / energy) * sound::sample_rate / (2 * std::numbers::pi);
}

/// The pitch of the last quarter of a sound's energy, over that of the first.
double pitch_change(std::span<const float> samples) {
    std::vector<double> spent;
    for (const double sample : samples) {
        spent.push_back((spent.empty() ? 0 : spent.back()) + (sample * sample));
    }
    const auto place = [&](double share) {
        return static_cast<std::size_t>(std::ranges::lower_bound(spent, share * spent.back()) -
                                        spent.begin());
    };
    return mean_hertz(samples.subspan(place(0.75))) / mean_hertz(samples.first(place(0.25)));
}

void check_is_clean(Tune tune, const std::vector<float>& samples) {
    const bool is_alarm = tune.perform == Tune::alarm.perform;
    const auto [lowest, highest] = std::ranges::minmax(samples);
    CHECK(std::max(-lowest, highest) > 0.12F);
    CHECK(std::max(-lowest, highest) < sound::Mixer::ceiling);
    CHECK(std::abs(std::accumulate(samples.begin(), samples.end(), 0.0)) <
          0.002 * static_cast<double>(samples.size()));
    CHECK(std::abs(samples.front()) < 0.001F);
    CHECK(std::abs(samples.back()) < 0.001F);
    // The alarm is driven so hard that it has harmonics where jumps are looked for.
    CHECK(largest_jump(samples) < (is_alarm ? 0.3F : 0.025F));
    // It is heard at once, and on a laptop.
    CHECK(energy_of(std::span(samples).first(sound::samples_in(0.012))) > 0.0005);
    CHECK(energy_of(above_hertz(250, samples)) > 0.5 * energy_of(samples));
    CHECK(energy_of(samples) > 7);
    CHECK((is_alarm || energy_of(samples) < 2000));
}

} // namespace

TEST_CASE("Tunes: every take is audible, clean, and unlike the one before") {
    for (const Tune& tune : every_tune()) {
        for (int step = 0; step < tune.recipe.steps; ++step) {
            std::vector<float> last;
            for (int take = 0; take < tune.recipe.variety.takes; ++take) {
                CAPTURE(tune.recipe.seed, step, take);
                const std::vector<float> samples = tune.synthesise(step, take);
                check_is_clean(tune, samples);
                last.resize(samples.size());
                std::ranges::transform(last, samples, last.begin(), std::minus());
                CHECK(energy_of(last) > 0.002 * energy_of(samples));
                last = samples;
            }
        }
    }
}

TEST_CASE("Tunes: a note that is cut short would be found") {
    std::vector<float> samples = Tune::sigh.synthesise();
    samples.erase(std::ranges::find_if(samples, [](float sample) { return sample > 0.05F; }), samples.end());
    CHECK(largest_jump(samples) > 0.025F);
}

TEST_CASE("Tunes: each step is higher than the last") {
    for (const auto& [tune, steps] :
         {std::pair{Tune::hop, 12}, {quadropus_tunes::shake, 3}, {Tune::last_seconds, 10}}) {
        REQUIRE(tune.recipe.steps == steps);
        for (int take = 0; take < tune.recipe.variety.takes; ++take) {
            double last = 0;
            for (int step = 0; step < steps; ++step) {
                CAPTURE(tune.recipe.seed, step, take);
                // Past the knock, where the note is left.
                const std::vector<float> samples = tune.synthesise(step, take);
                const double hertz = mean_hertz(std::span(samples).subspan(600, 900));
                CHECK(hertz > std::exchange(last, hertz));
            }
        }
    }
}

TEST_CASE("Tunes: good news rises and bad news falls") {
    for (const Tune tune : {Tune::go, Tune::score, Tune::fanfare, one_tunes::snap, one_tunes::pounce,
                            one_tunes::bonk, xob_tunes::coins, Tune::reveal}) {
        for (int take = 0; take < tune.recipe.variety.takes; ++take) {
            CAPTURE(tune.recipe.seed, take);
            CHECK(pitch_change(tune.synthesise(0, take)) > 1.1);
        }
    }
    for (const Tune tune :
         {Tune::time_up, Tune::sigh, one_tunes::nibble, one_tunes::dive, one_tunes::bump, xob_tunes::chomp,
          xob_tunes::curse, xob_tunes::sizzle, soqquadro_tunes::card_discarded, Tune::refusal}) {
        for (int take = 0; take < tune.recipe.variety.takes; ++take) {
            CAPTURE(tune.recipe.seed, take);
            CHECK(pitch_change(tune.synthesise(0, take)) < 0.9);
        }
    }
}

TEST_CASE("Tunes: the alarm is loud and long enough for another room") {
    const std::vector<float> alarm = Tune::alarm.synthesise();
    CHECK(alarm.size() > sound::samples_in(4.5));
    CHECK(std::sqrt(energy_of(alarm) / static_cast<double>(alarm.size())) > 0.6);
}

TEST_CASE("TakeCache: takes come in turn, and a step out of range is the nearest") {
    sound::TakeCache cache;
    REQUIRE(Tune::hop.recipe.variety.takes > 1);
    for (int turn = 0; turn < 7; ++turn) {
        CHECK(std::ranges::equal(cache.next_take({Tune::hop, 40}),
                                 Tune::hop.synthesise(11, turn % Tune::hop.recipe.variety.takes)));
    }
    CHECK(cache.is_ready({Tune::hop, 11}));
    cache.forget();
    CHECK_FALSE(cache.is_ready({Tune::hop, 11}));
}
