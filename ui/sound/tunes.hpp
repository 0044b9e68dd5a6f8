#pragma once

#include <vector>

namespace parlour::ui::sound {

class Track;

/// How a tune's takes differ.
struct Variety {
    int takes;
    /// How far the pitch of a take may be from the first's, as a share.
    double detuning;
};

/// For what is long or seldom heard.
inline constexpr Variety one_take{1, 0};
/// For notes, which must stay in key.
inline constexpr Variety in_tune{3, 0.006};
inline constexpr Variety loosely{3, 0.045};
/// For what knocks several times in a row.
inline constexpr Variety many_ways{5, 0.09};

struct Recipe {
    /// Any number: it picks the noise.
    int seed;
    /// Of its loudest moment. What is often heard is quieter, and so is what is shrill.
    double decibels;
    Variety variety;
    int steps = 1;
};

} // namespace parlour::ui::sound

namespace parlour::ui {

/// Good news rises and bad news falls, from the player's side. A game's own tunes are in its folder.
struct Tune {
    using Performance = void (*)(sound::Track&, int step);

    constexpr Tune(sound::Recipe made_by, Performance played_by) : recipe(made_by), perform(played_by) {}

    /// Mono samples from -1 to 1, at sound::sample_rate. The same arguments give the same samples.
    std::vector<float> synthesise(int step = 0, int take = 0) const;

    sound::Recipe recipe;
    /// It also tells one tune from another.
    Performance perform;

    static const Tune beat;
    static const Tune go;
    static const Tune score;
    /// Loud and long, to be heard in another room.
    static const Tune alarm;
    static const Tune time_up;
    static const Tune fanfare;
    static const Tune sigh;
    static const Tune token;
    /// Rises with its step, from 0 to 11.
    static const Tune hop;
    static const Tune reveal;
    static const Tune swish;
    static const Tune refusal;
    /// Rises with its step, from 0 to 9.
    static const Tune last_seconds;
};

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

} // namespace parlour::ui
