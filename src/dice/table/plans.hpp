#pragma once

#include "dice/table/round.hpp"

namespace parlour::dice {

/// What a player does with a waiting throw: any swaps and tricks, and then the throw is played, or one of its
/// dice is thrown again. The empty plan keeps it.
struct Plan {
    std::vector<Action> changes = {};
    std::optional<std::size_t> reroll = {};

    int cost() const { return static_cast<int>(changes.size()) + (reroll ? 1 : 0); }
    bool operator==(const Plan&) const = default;
};

/// The actions that it comes to, with a reroll's value left open. Nothing if the rules do not allow it.
std::optional<std::vector<Action>> actions_of(const Round& round, const Plan& plan);
/// After its swaps and tricks.
Dice dice_of(const Round& round, const Plan& plan);
/// The round after an allowed plan. A rerolled die shows `face`, and that throw may wait again.
Round after(const Round& round, const Plan& plan, int face = 0);
/// The round with any throw that waits kept.
Round kept(Round round);

/// The cheapest way to each throw that swaps and tricks can make of the waiting one. Keeping comes first, and
/// the dearest last.
std::vector<Plan> sure_plans(const Round& round);
/// A win for one token, unless keeping wins too.
std::optional<Plan> win_for_a_token(const Round& round);
/// How a round stands with the throw that waits, if any, played. It is not lost while a sure plan escapes.
Result verdict_on(const Round& round);

} // namespace parlour::dice
