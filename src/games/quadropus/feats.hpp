#pragma once

#include "games/quadropus/game.hpp"
#include "party/result.hpp"

namespace parlour::quadropus {

/// Each is of one match.
namespace feat {
/// Rounds made up in a match that was then won.
inline constexpr auto comeback = "comeback";
/// It was lost by one round, and some were won.
inline constexpr auto near_miss = "near_miss";
/// Rounds in which all four hands won, or lost.
inline constexpr auto clean_sweep = "clean_sweep";
inline constexpr auto wipeout = "wipeout";
/// Rounds that the team's own swap turned into a win, or into a loss.
inline constexpr auto good_swap = "good_swap";
inline constexpr auto bad_swap = "bad_swap";
/// Hands that were the same as those opposite, if three at least.
inline constexpr auto mirror = "mirror";
/// By symbol: how often it was shown, if no other was shown more.
inline constexpr std::array favourites{"shields", "spells", "swords", "talismans"};
} // namespace feat

/// Of a match that is over.
party::Feats feats_of(const Setup& setup, const State& state, Team team);

} // namespace parlour::quadropus
