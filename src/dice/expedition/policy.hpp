#pragma once

#include "dice/expedition/expedition.hpp"

/// Expeditions played by rule, to measure their balance. docs/reference/balance.md states each policy.
namespace parlour::dice {

enum class Policy : std::uint8_t { best, thrifty, keep };
inline constexpr std::array<std::string_view, 3> policy_names{"best", "thrifty", "keep"};

/// Plays the expeditions of `count` seeds from `first.seed` on. It is what `parlour-cli expeditions` prints.
Json play_expeditions(const ExpeditionMap& map, Expedition::Start first, int count, Policy policy);

} // namespace parlour::dice
