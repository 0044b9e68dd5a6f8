#pragma once

#include "games/soqquadro/find_timer.hpp"
#include "party/result.hpp"

#include <span>

namespace parlour::soqquadro {

/// Each is of one game.
namespace feat {
/// The seconds of the longest search that ended in a find, if half a minute at least.
inline constexpr auto long_search = "long_search";
inline constexpr auto challenges = "challenges";
/// Finds for red cards that stood.
inline constexpr auto red_finds = "red_finds";
/// Finds that did not stand, and cards that were thrown away.
inline constexpr auto tall_tales = "tall_tales";
inline constexpr auto discards = "discards";
/// Nothing at all was brought.
inline constexpr auto tidy = "tidy";
} // namespace feat

/// Those of them that a seat has.
party::Feats search_feats(const Setup& setup, const State& state, std::span<const Action> actions,
                          const FindTimer& timer, SeatId id);

} // namespace parlour::soqquadro
