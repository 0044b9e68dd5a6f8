#include "dice/rules/dice.hpp"

namespace parlour::dice {
namespace {

/// Those of Action, whose last alternative has one for each kind.
constexpr std::array<std::string_view, 7> verbs{"roll", "keep", "reroll", "swap", "nudge", "flip", "match"};
constexpr std::size_t first_trick_verb = std::variant_size_v<Action> - 1;

Refusal no_such_die() {
    return Cause::of("there is no such die");
}

Refusal misfit(int value, int sides) {
    return value >= 0 && value <= sides ? Refusal{} : Cause::of("that die has no such side");
}

Refusal trick_refusal(const Tray& tray, Dice sides, const Trick& trick) {
    if (!tray.tricks.has(trick.kind)) {
        return Cause::of("this round does not have that trick; rules.tricks lists those that it has");
    }
    if (trick.kind == TrickKind::nudge && std::abs(trick.by) != 1) {
        return Cause::of("a nudge is by 1 or by -1");
    }
    const int value = dice_after(trick, tray.dice, sides)[trick.die];
    if (value == tray.dice[trick.die]) {
        return Cause::of("a trick must change its die");
    }
    if (value < 1 || value > sides[trick.die]) {
        return Cause::of("a trick must leave a value that the die has");
    }
    return {};
}

} // namespace

std::vector<Action> candidates() {
    std::vector<Action> actions{Roll{}, Keep{}, Reroll{0}, Reroll{1}, Swap{}};
    actions.insert(actions.end(), every_trick.begin(), every_trick.end());
    return actions;
}

std::vector<Trick> tricks_on(const Tray& tray, Dice sides) {
    std::vector<Trick> tricks(every_trick.begin(), every_trick.end());
    std::erase_if(tricks, [&](const Trick& trick) { return refusal(tray, sides, trick).has_value(); });
    return tricks;
}

std::vector<Action> sure_changes(const Tray& tray, Dice sides) {
    std::vector<Action> changes;
    if (!refusal(tray, sides, Swap{})) {
        changes.emplace_back(Swap{});
    }
    std::ranges::copy(tricks_on(tray, sides), std::back_inserter(changes));
    return changes;
}

Dice dice_after(const Action& decision, Dice dice, Dice sides) {
    if (const auto* trick = std::get_if<Trick>(&decision)) {
        int& value = dice[trick->die];
        const std::array by_kind{value + trick->by, sides[trick->die] + 1 - value, dice[1 - trick->die]};
        value = by_kind.at(static_cast<std::size_t>(trick->kind));
    }
    return std::holds_alternative<Swap>(decision) ? Dice{dice[1], dice[0]} : dice;
}

Refusal refusal(const Tray& tray, Dice sides, const Action& action) {
    if (const auto* roll = std::get_if<Roll>(&action)) {
        if (tray.waiting) {
            return Cause::of("a throw is waiting: keep it, reroll a die or swap");
        }
        const Refusal first = misfit(roll->dice[0], sides[0]);
        return first ? first : misfit(roll->dice[1], sides[1]);
    }
    if (!tray.waiting) {
        return Cause::of("no throw is waiting for a decision");
    }
    if (const auto* reroll = std::get_if<Reroll>(&action)) {
        return reroll->die < sides.size() ? misfit(reroll->value, sides[reroll->die]) : no_such_die();
    }
    if (const auto* trick = std::get_if<Trick>(&action)) {
        return trick->die < sides.size() ? trick_refusal(tray, sides, *trick) : no_such_die();
    }
    if (std::holds_alternative<Swap>(action)) {
        if (tray.dice[0] == tray.dice[1]) {
            return Cause::of("equal dice cannot be swapped");
        }
        if (tray.dice[0] > sides[1] || tray.dice[1] > sides[0]) {
            return Cause::of("each value must fit the other die to be swapped");
        }
    }
    return {};
}

void settle(Action& action, Dice sides, Chance& chance) {
    // The stream moves on even for written dice, so the nth roll depends only on the seed and n.
    if (auto* roll = std::get_if<Roll>(&action)) {
        const Dice thrown = throw_dice(sides, chance);
        for (std::size_t die = 0; die < thrown.size(); ++die) {
            roll->dice[die] = roll->dice[die] == 0 ? thrown[die] : roll->dice[die];
        }
    } else if (auto* reroll = std::get_if<Reroll>(&action)) {
        const int thrown = chance.next(Stream::rerolls).die(sides[reroll->die]);
        reroll->value = reroll->value == 0 ? thrown : reroll->value;
    }
}

void apply(Tray& tray, Dice sides, const Action& action) {
    if (const auto* roll = std::get_if<Roll>(&action)) {
        tray.dice = roll->dice;
    } else if (const auto* reroll = std::get_if<Reroll>(&action)) {
        tray.dice[reroll->die] = reroll->value;
    } else {
        tray.dice = dice_after(action, tray.dice, sides);
    }
    tray.tokens -= std::holds_alternative<Roll>(action) || std::holds_alternative<Keep>(action) ? 0 : 1;
    tray.changed =
        !std::holds_alternative<Roll>(action) && (tray.changed || !std::holds_alternative<Keep>(action));
    tray.waiting = tray.tokens > 0 && !std::holds_alternative<Keep>(action);
}

Action read_action(const Field& field, const DieNames& names, Dice sides) {
    const std::size_t index = field["do"].choice(verbs);
    if (index >= first_trick_verb) {
        Trick trick{static_cast<TrickKind>(index - first_trick_verb), field["die"].choice(names)};
        if (trick.kind == TrickKind::nudge) {
            trick.by = field["by"].integer(-1, 1);
        }
        return trick;
    }
    const std::string_view verb = verbs[index];
    if (verb == "roll") {
        return Roll{{field[names[0]].integer_or(0, 1, sides[0]), field[names[1]].integer_or(0, 1, sides[1])}};
    }
    if (verb == "reroll") {
        const std::size_t die = field["die"].choice(names);
        return Reroll{die, field["value"].integer_or(0, 1, sides[die])};
    }
    return verb == "keep" ? Action{Keep{}} : Action{Swap{}};
}

Json write_dice(Dice dice, const DieNames& names) {
    Json json = Json::object();
    for (std::size_t die = 0; die < dice.size(); ++die) {
        if (dice[die] != 0) {
            json[std::string(names[die])] = dice[die];
        }
    }
    return json;
}

Json write_action(const Action& action, const DieNames& names) {
    Json json;
    if (const auto* trick = std::get_if<Trick>(&action)) {
        json = {{"do", name_of(trick->kind, trick_names)}, {"die", name_of(trick->die, names)}};
        if (trick->kind == TrickKind::nudge) {
            json["by"] = trick->by;
        }
        return json;
    }
    if (const auto* roll = std::get_if<Roll>(&action)) {
        json = write_dice(roll->dice, names);
    } else if (const auto* reroll = std::get_if<Reroll>(&action)) {
        json["die"] = name_of(reroll->die, names);
        if (reroll->value != 0) {
            json["value"] = reroll->value;
        }
    }
    json["do"] = name_of(action.index(), verbs);
    return json;
}

} // namespace parlour::dice
