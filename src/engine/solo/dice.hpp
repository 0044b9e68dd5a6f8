#pragma once

#include "engine/rules.hpp"

#include <array>
#include <variant>

/// What the games of one player and two dice share.
namespace parlour::solo {

/// A value for each of the two dice. In an action, 0 leaves that die to the seed.
using Dice = std::array<int, 2>;
using DieNames = std::array<std::string_view, 2>;

struct Roll {
    Dice dice{};
    bool operator==(const Roll&) const = default;
};
struct Keep {
    bool operator==(const Keep&) const = default;
};
struct Reroll {
    std::size_t die = 0;
    int value = 0;
    bool operator==(const Reroll&) const = default;
};
struct Swap {
    bool operator==(const Swap&) const = default;
};
using Action = std::variant<Roll, Keep, Reroll, Swap>;

inline constexpr int most_tokens = 9;

/// The dice on the table, and the Tactics tokens that can still change them.
struct Tray {
    Dice dice{};
    int tokens = 0;
    /// The throw awaits a decision.
    bool waiting = false;

    bool operator==(const Tray&) const = default;
};

Refusal refusal(const Tray& tray, Dice sides, const Action& action);
void settle(Action& action, Dice sides, Chance& chance);
/// Takes a settled action. Unless the tray is left waiting, its dice now resolve.
void apply(Tray& tray, const Action& action);

inline Dice throw_dice(Dice sides, Chance& chance) {
    Random random = chance.next(Stream::rolls);
    return {random.die(sides[0]), random.die(sides[1])};
}

Action read_action(const Field& field, const DieNames& names, Dice sides);
Json write_action(const Action& action, const DieNames& names);
Json write_dice(Dice dice, const DieNames& names);

} // namespace parlour::solo
