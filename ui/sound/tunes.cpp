#include "ui/sound/tunes.hpp"

#include "ui/sound/instruments.hpp"
#include "ui/sound/mastering.hpp"
#include "ui/sound/track.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace parlour::ui::sound {
namespace {

/// The pitch of a degree of C major, counted from the C above middle C. One key lets tunes overlap.
double degree(int number) {
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    const int place = ((number % 7) + 7) % 7;
    const int octave = (number - place) / 7;
    return 523.25 * std::exp2(octave + (semitones.at(static_cast<std::size_t>(place)) / 12.0));
}

namespace tune {

void beat(Track& track, int) {
    wood_block(track, 0, degree(4), 1, 0.022);
}

void go(Track& track, int) {
    marimba(track, 0, degree(0), 0.6, 0.05);
    marimba(track, 0.05, degree(4), 0.7, 0.06);
    marimba(track, 0.1, degree(7), 1, 0.12);
    music_box(track, 0.1, degree(11), 0.6);
}

void score(Track& track, int) {
    marimba(track, 0, degree(4), 0.9, 0.04);
    music_box(track, 0.085, degree(9), 1, 0.06);
}

void alarm(Track& track, int) {
    for (const double start : {0.0, 1.45, 2.9}) {
        bell(track, start, 1760, 0.12, {30, 0.043});
    }
}

void time_up(Track& track, int) {
    metal(track, 0, degree(0), 0.5, 0.08);
    marimba(track, 0, degree(0), 1, 0.11);
    metal(track, 0.3, degree(-4), 0.7, 0.18);
    marimba(track, 0.3, degree(-4), 0.8, 0.18);
}

void fanfare(Track& track, int) {
    for (const auto& [start, note] : {std::pair{0.0, 0}, {0.11, 2}, {0.22, 4}, {0.33, 7}, {0.55, 4}}) {
        marimba(track, start, degree(note), 0.8, 0.07);
    }
    marimba(track, 0.66, degree(0), 0.35, 0.16);
    marimba(track, 0.66, degree(7), 0.6, 0.16);
    music_box(track, 0.68, degree(9), 0.5, 0.18);
    music_box(track, 0.76, degree(11), 0.5, 0.18);
    music_box(track, 0.84, degree(14), 0.6, 0.18);
}

void sigh(Track& track, int) {
    marimba(track, 0, degree(2), 0.9);
    marimba(track, 0.22, degree(0), 0.85);
    marimba(track, 0.47, degree(-1), 0.8);
    marimba(track, 0.78, degree(-2), 0.7, 0.17);
    marimba(track, 0.8, degree(-5), 0.5, 0.17);
}

void token(Track& track, int) {
    // It is put down, and rocks until it lies flat.
    double start = 0;
    double gap = track.roughly(0.06, 0.15);
    for (const double gain : {1.0, 0.5, 0.3, 0.18, 0.1}) {
        plank(track, start, track.roughly(940, 0.03), gain, 0.007);
        start += gap;
        gap *= 0.68;
    }
}

void felt_knock(Track& track, int) {
    thud(track, 0, 300, 1, 0.011);
    crackle(track, 0, 1500, 0.3);
}

void wood_knock(Track& track, int) {
    plank(track, 0, 520, 1);
    crackle(track, 0, 3200, 0.4, 0.004);
}

void dice_click(Track& track, int) {
    plank(track, 0, 1150, 0.35, 0.004);
    wood_block(track, 0, 2450, 1, 0.005);
}

void hop(Track& track, int step) {
    wood_block(track, 0, degree(step), 1, 0.009);
}

void snap(Track& track, int) {
    crackle(track, 0, 3000, 0.4, 0.004);
    plank(track, 0.014, 430, 1, 0.014);
    crackle(track, 0.014, 2400, 0.6, 0.016);
    // The spring.
    track.whistle({0.04, 0.24, 0.3, 0.2}, {1100, 1750, 2300}, {38, 0.05});
}

void nibble(Track& track, int) {
    double start = 0;
    for (const double hertz : {3000.0, 2400.0, 1850.0, 1400.0}) {
        crackle(track, start, hertz, 1, 0.022);
        crackle(track, start + track.roughly(0.018, 0.3), hertz * 0.8, 0.6, 0.025);
        wood_block(track, start, hertz * 0.42, 0.35, 0.008);
        start += track.roughly(0.075, 0.12);
    }
}

void squeak(Track& track, int) {
    track.whistle({0, 0.07, 0.8, 0.3}, {2100, 2900, 2600}, {70, 0.025});
    track.whistle({track.roughly(0.1, 0.1), 0.12, 1, 0.3}, {2300, 3300, 2700}, {60, 0.035});
    track.rustle({0, 0.22, 0.06, 0.5}, {3000, 3600, 3000}, 2);
}

void dive(Track& track, int) {
    track.whistle({0, 0.17, 0.6, 0.3}, {1900, 1150, 560});
    track.rustle({0, 0.16, 0.35, 0.3}, {2600, 1500, 800}, 1.5);
    wood_block(track, 0.155, 370, 0.9, 0.018);
}

void pounce(Track& track, int) {
    track.rustle({0, 0.28, 1, 0.65}, {420, 950, 2300}, 1.8);
}

void thump(Track& track, int) {
    // One paw, and then the other with the cat's weight behind it.
    thud(track, 0, 230, 0.6, 0.018);
    thud(track, track.roughly(0.04, 0.15), 270, 1, 0.03);
}

void bonk(Track& track, int) {
    wood_block(track, 0, 440, 1, 0.03);
    track.whistle({0.04, 0.3, 0.4, 0.15}, {480, 820, 1000}, {17, 0.1});
}

void bump(Track& track, int) {
    plank(track, 0, 400, 1, 0.018);
    thud(track, 0.11, 240, 0.55, 0.022);
    track.whistle({0.03, 0.26, 0.25, 0.15}, {520, 370, 280}, {14, 0.03});
}

void purr(Track& track, int) {
    // Out, and then in. A laptop cannot play the pulses' own pitch, only the throat that they ring.
    track.rasp({0, 0.6, 1, 0.3}, {24, 27, 24}, {310, 520, 950}, 0.15);
    track.rustle({0, 0.6, 0.07, 0.3}, {600, 700, 550}, 0.8);
    track.rasp({0.56, 0.45, 0.7, 0.4}, {27, 30, 28}, {360, 620, 1150}, 0.2);
    track.rustle({0.56, 0.45, 0.07, 0.4}, {800, 1000, 900}, 0.8);
}

void creak(Track& track, int) {
    // A dry hinge sticks and slips, faster as the lid swings.
    track.rasp({0, 0.32, 1, 0.55}, {45, 130, 290}, {720, 1270, 2150}, 0.3);
    plank(track, 0.29, 380, 0.3);
}

void coins(Track& track, int) {
    double start = 0;
    for (const double hertz : {1900.0, 2250.0, 2100.0, 2700.0, 3050.0, 3500.0}) {
        metal(track, start, track.roughly(hertz, 0.04), track.roughly(1, 0.25), 0.028);
        start += track.roughly(0.042, 0.35);
    }
}

void chomp(Track& track, int) {
    plank(track, 0, 680, 0.9, 0.009);
    track.rustle({0, 0.08, 0.8}, {2100, 1400, 1000}, 1);
    thud(track, 0.11, 260, 1, 0.02);
    track.rasp({0.11, 0.19, 0.7, 0.2}, {150, 105, 70}, {380, 760}, 0.5);
}

void growl(Track& track, int) {
    track.rasp({0, 0.5, 1, 0.3}, {62, 92, 55}, {430, 820, 1900}, 0.7);
    track.rasp({0, 0.5, 0.5, 0.4}, {29, 34, 26}, {340, 660}, 0.4);
    track.rustle({0, 0.5, 0.15, 0.3}, {700, 1100, 600}, 1);
}

void clash(Track& track, int) {
    metal(track, 0, 1130, 1, 0.085);
    metal(track, 0.008, 1570, 0.8, 0.05);
    track.rustle({0, 0.1, 0.45, 0.03}, {3000, 3800, 4400}, 1.5);
}

void curse(Track& track, int) {
    // Tritones, sinking.
    music_box(track, 0, degree(10), 0.6, 0.06);
    music_box(track, 0.1, degree(6), 0.6, 0.07);
    music_box(track, 0.2, degree(3), 0.6, 0.09);
    track.whistle({0.12, 0.55, 0.4, 0.4}, {700, 560, 350}, {7, 0.03});
    track.whistle({0.12, 0.55, 0.3, 0.4}, {990, 790, 494}, {6, 0.03});
}

void sizzle(Track& track, int) {
    track.rustle({0, 0.34, 0.7}, {4400, 2900, 1400}, 1.6);
    for (int spark = 0; spark < 11; ++spark) {
        crackle(track, 0.026 * (spark + track.roughly(0.5, 1)), 3800 - (spark * 230),
                track.roughly(0.8 - (spark * 0.05), 0.4), 0.005);
    }
}

void shake(Track& track, int step) {
    // Two fists never land quite together.
    const double hertz = degree(-7) * std::pow(1.33, step);
    thud(track, 0, hertz, 1, 0.022);
    plank(track, track.roughly(0.012, 0.2), hertz * 1.5, 0.6, 0.018);
}

void reveal(Track& track, int) {
    thud(track, 0, degree(-3), 1, 0.02);
    track.rustle({0, 0.12, 0.3, 0.4}, {900, 1700, 3000}, 1.2);
    marimba(track, 0.03, degree(4), 0.5, 0.05);
    marimba(track, 0.06, degree(7), 0.7, 0.06);
}

void swish(Track& track, int) {
    track.rustle({0, 0.16, 1, 0.5}, {800, 1500, 2300}, 1.6);
    track.rustle({0.1, 0.16, 0.9, 0.4}, {2300, 1500, 800}, 1.6);
}

void tie(Track& track, int) {
    // Neither up nor down.
    marimba(track, 0, degree(1), 1, 0.035);
    marimba(track, 0.13, degree(1), 0.9, 0.045);
}

void card_drawn(Track& track, int) {
    track.rustle({0, 0.1, 0.5, 0.7}, {1500, 2200, 3400}, 1);
    crackle(track, 0.09, 3000, 1, 0.012);
    plank(track, 0.09, 900, 0.3, 0.004);
}

void card_discarded(Track& track, int) {
    track.rustle({0, 0.12, 0.6, 0.25}, {3000, 1700, 900}, 1.2);
    thud(track, 0.11, 320, 0.8, 0.012);
    crackle(track, 0.11, 1100, 0.5, 0.016);
}

void claim(Track& track, int) {
    bell(track, 0, degree(11), 0.13);
}

void refusal(Track& track, int) {
    wood_block(track, 0, degree(-1), 1, 0.018);
    wood_block(track, 0.11, degree(-4), 1, 0.024);
}

void last_seconds(Track& track, int step) {
    // A clock's tick, and its escapement falling back.
    wood_block(track, 0, degree(step + 2), 1, 0.014);
    crackle(track, 0.045, 2800, 0.2, 0.006);
}

} // namespace tune

/// How a tune's takes differ.
struct Variety {
    int takes;
    /// How far the pitch of a take may be from the first's, as a share.
    double detuning;
};

/// For what is long or seldom heard.
constexpr Variety one_take{1, 0};
/// For notes, which must stay in key.
constexpr Variety in_tune{3, 0.006};
constexpr Variety loosely{3, 0.045};
/// For dice, which knock several times in one throw.
constexpr Variety many_ways{5, 0.09};

struct Recipe {
    void (*perform)(Track&, int step);
    /// Of its loudest moment. What is often heard is quieter, and so is what is shrill.
    double decibels;
    Variety variety;
    int steps = 1;
};

Recipe recipe_for(Tune which) {
    switch (which) {
    case Tune::beat: return {tune::beat, -15, in_tune};
    case Tune::go: return {tune::go, -10, one_take};
    case Tune::score: return {tune::score, -16, in_tune};
    // Driven into the mastering's knee: nothing else makes a bell this loud.
    case Tune::alarm: return {tune::alarm, -1, one_take};
    case Tune::time_up: return {tune::time_up, -7.5, one_take};
    case Tune::fanfare: return {tune::fanfare, -11, one_take};
    case Tune::sigh: return {tune::sigh, -15, one_take};
    case Tune::token: return {tune::token, -23, loosely};
    case Tune::felt_knock: return {tune::felt_knock, -20, many_ways};
    case Tune::wood_knock: return {tune::wood_knock, -20, many_ways};
    case Tune::dice_click: return {tune::dice_click, -24, many_ways};
    case Tune::hop: return {tune::hop, -23, in_tune, 12};
    case Tune::snap: return {tune::snap, -18, loosely};
    case Tune::nibble: return {tune::nibble, -22, loosely};
    case Tune::squeak: return {tune::squeak, -21, loosely};
    case Tune::dive: return {tune::dive, -19, loosely};
    case Tune::pounce: return {tune::pounce, -20, loosely};
    case Tune::thump: return {tune::thump, -14, loosely};
    case Tune::bonk: return {tune::bonk, -15, loosely};
    case Tune::bump: return {tune::bump, -17, loosely};
    case Tune::purr: return {tune::purr, -19, one_take};
    case Tune::creak: return {tune::creak, -22, loosely};
    case Tune::coins: return {tune::coins, -20, loosely};
    case Tune::chomp: return {tune::chomp, -17, loosely};
    case Tune::growl: return {tune::growl, -17, loosely};
    case Tune::clash: return {tune::clash, -17, loosely};
    case Tune::curse: return {tune::curse, -17, one_take};
    case Tune::sizzle: return {tune::sizzle, -22, loosely};
    case Tune::shake: return {tune::shake, -15, in_tune, 3};
    case Tune::reveal: return {tune::reveal, -14, in_tune};
    case Tune::swish: return {tune::swish, -22, loosely};
    case Tune::tie: return {tune::tie, -17, in_tune};
    case Tune::card_drawn: return {tune::card_drawn, -24, loosely};
    case Tune::card_discarded: return {tune::card_discarded, -22, loosely};
    case Tune::claim: return {tune::claim, -14, one_take};
    case Tune::refusal: return {tune::refusal, -18, in_tune};
    case Tune::last_seconds: return {tune::last_seconds, -16, one_take, 10};
    }
    return {tune::beat, -15, one_take};
}

} // namespace
} // namespace parlour::ui::sound

namespace parlour::ui {

int step_count(Tune tune) {
    return sound::recipe_for(tune).steps;
}

int take_count(Tune tune) {
    return sound::recipe_for(tune).variety.takes;
}

std::vector<float> synthesise(Tune tune, int step, int take) {
    // Out of order, so that takes in turn are no scale.
    constexpr std::array detunings{0.0, 1.0, -1.0, 0.5, -0.5};
    const sound::Recipe recipe = sound::recipe_for(tune);
    const double detuning = detunings.at(static_cast<std::size_t>(take)) * recipe.variety.detuning;
    sound::Track track(static_cast<std::uint32_t>(1 + take + (8 * step) + (128 * static_cast<int>(tune))),
                       1 + detuning);
    recipe.perform(track, step);
    std::vector<float> samples = std::move(track).samples();
    sound::master(samples, recipe.decibels);
    return samples;
}

} // namespace parlour::ui
