#pragma once

#include <cstdint>
#include <vector>

namespace parlour::ui {

/// Good news rises and bad news falls, from the player's side.
enum class Tune : std::uint8_t {
    beat,
    go,
    score,
    /// Loud and long, to be heard in another room.
    alarm,
    time_up,
    fanfare,
    sigh,
    token,

    // Dice: one impact each.
    felt_knock,
    wood_knock,
    dice_click,

    // ONE
    /// Rises with its step, from 0 to 11.
    hop,
    snap,
    nibble,
    squeak,
    dive,
    pounce,
    thump,
    bonk,
    bump,
    purr,

    // Xob
    creak,
    coins,
    chomp,
    growl,
    clash,
    curse,
    sizzle,

    // Quadropus
    /// Rises with its step, from 0 to 2.
    shake,
    reveal,
    swish,
    tie,

    // Soqquadro
    card_drawn,
    card_discarded,
    claim,
    refusal,
    /// Rises with its step, from 0 to 9.
    last_seconds,
};
inline constexpr int tune_count = static_cast<int>(Tune::last_seconds) + 1;

struct Sound {
    /// Implicit, so that a tune alone is a sound.
    constexpr Sound(Tune which, int at_step = 0, float with_strength = 1)
        : tune(which), step(at_step), strength(with_strength) {}

    Tune tune;
    /// A step that the tune does not have is heard as the nearest that it has.
    int step;
    /// From 0, which is silent, to 1.
    float strength;
};

int step_count(Tune tune);
/// How many slightly different performances there are of each step.
int take_count(Tune tune);

/// Mono samples from -1 to 1, at sound::sample_rate. The same arguments give the same samples.
std::vector<float> synthesise(Tune tune, int step = 0, int take = 0);

} // namespace parlour::ui
