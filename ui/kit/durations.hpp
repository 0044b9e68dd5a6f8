#pragma once

/// How long things take at normal speed, in milliseconds.
namespace parlour::ui::duration {

/// No throw of the dice lasts longer, nor any turn that does not end its round.
inline constexpr int longest_throw = 820;
inline constexpr int longest_turn = 1560;
/// From one square to the next, for something that runs.
inline constexpr int stride = 52;
/// The pause before a blow lands, and after.
inline constexpr int held_beat = 380;
/// Of coins, dust and words that fly up.
inline constexpr int burst = 560;
inline constexpr int hop = 85;
inline constexpr int slow_hop = 170;
inline constexpr int beat = 180;
inline constexpr int flight = 340;
inline constexpr int turn = 380;
inline constexpr int snap = 90;
inline constexpr int appear = 240;
inline constexpr int read = 750;
inline constexpr int confetti = 2400;

/// A beat of a countdown that real arms follow.
inline constexpr int spoken_beat = 700;

} // namespace parlour::ui::duration
