#pragma once

#include "engine/flags.hpp"
#include "engine/rules.hpp"

#include <variant>

/// What the games of one player and two dice share.
namespace parlour::dice {

/// A value for each of the two dice. In an action, 0 leaves that die to the seed.
using Dice = std::array<int, 2>;
using DieNames = std::array<std::string_view, 2>;

enum class TrickKind : std::uint8_t { nudge, flip, match };
using Tricks = Flags<TrickKind>;
inline constexpr std::array<std::string_view, 3> trick_names{"nudge", "flip", "match"};

struct Roll {
    Dice dice{};
    bool operator==(const Roll&) const = default;
};
struct Keep {
    bool operator==(const Keep&) const = default;
};
/// A token throws one die again.
struct Reroll {
    std::size_t die = 0;
    int value = 0;
    bool operator==(const Reroll&) const = default;
};
/// A token changes one die, and leaves nothing to chance.
struct Trick {
    TrickKind kind = TrickKind::nudge;
    std::size_t die = 0;
    /// For a nudge, 1 or -1.
    int by = 0;
    bool operator==(const Trick&) const = default;
};
struct Swap {
    bool operator==(const Swap&) const = default;
};
using Action = std::variant<Roll, Keep, Reroll, Swap, Trick>;

constexpr Trick nudge(std::size_t die, int by) {
    return {TrickKind::nudge, die, by};
}
constexpr Trick flip(std::size_t die) {
    return {TrickKind::flip, die};
}
constexpr Trick match(std::size_t die) {
    return {TrickKind::match, die};
}
inline constexpr std::array every_trick{nudge(0, -1), nudge(0, 1), flip(0), match(0),
                                        nudge(1, -1), nudge(1, 1), flip(1), match(1)};

inline constexpr int most_tokens = 9;

/// The dice on the table, and the Tactics tokens that can still change them.
struct Tray {
    Dice dice{};
    int tokens = 0;
    /// The throw awaits a decision.
    bool waiting = false;
    Tricks tricks = {};
    /// A token has been spent on this throw.
    bool changed = false;

    bool operator==(const Tray&) const = default;
};

Refusal refusal(const Tray& tray, Dice sides, const Action& action);
/// Every action that refusal() might allow, with chance left open.
std::vector<Action> candidates();
/// The tricks that are allowed on a waiting throw.
std::vector<Trick> tricks_on(const Tray& tray, Dice sides);
/// The same, after the swap if that is allowed: all that costs a token and leaves nothing to chance.
std::vector<Action> sure_changes(const Tray& tray, Dice sides);
/// The dice that a keep, a swap or a trick leaves.
Dice dice_after(const Action& decision, Dice dice, Dice sides);

void settle(Action& action, Dice sides, Chance& chance);
/// Takes a settled action. Unless the tray is left waiting, its dice now resolve.
void apply(Tray& tray, Dice sides, const Action& action);

inline Dice throw_dice(Dice sides, Chance& chance) {
    Random random = chance.next(Stream::rolls);
    return {random.die(sides[0]), random.die(sides[1])};
}

Action read_action(const Field& field, const DieNames& names, Dice sides);
Json write_action(const Action& action, const DieNames& names);
Json write_dice(Dice dice, const DieNames& names);

} // namespace parlour::dice
