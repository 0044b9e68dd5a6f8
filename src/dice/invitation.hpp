#pragma once

#include "dice/daily/daily.hpp"

namespace parlour::dice {

/// The ways into a game beyond its plain rules, in the order in which a newcomer is led through them.
enum class Invitation : std::uint8_t { none, tokens, expedition, daily, together };

/// The first that is new to the player of a round that is over, and saved.
Invitation invitation_after(party::Party& party, const SoloView& view, Date today);

} // namespace parlour::dice
