#include "engine/solo/dice.hpp"

#include "engine/overloaded.hpp"

namespace parlour::solo {
namespace {

constexpr std::array<std::string_view, 4> verbs{"roll", "keep", "reroll", "swap"};

Refusal misfit(int value, int sides) {
    return value >= 0 && value <= sides ? Refusal{} : "that die has no such side";
}

} // namespace

Refusal refusal(const Tray& tray, Dice sides, const Action& action) {
    if (const auto* roll = std::get_if<Roll>(&action)) {
        if (tray.waiting) {
            return "a throw is waiting: keep it, reroll a die or swap";
        }
        const Refusal first = misfit(roll->dice[0], sides[0]);
        return first ? first : misfit(roll->dice[1], sides[1]);
    }
    if (!tray.waiting) {
        return "no throw is waiting for a decision";
    }
    if (const auto* reroll = std::get_if<Reroll>(&action)) {
        return reroll->die < sides.size() ? misfit(reroll->value, sides[reroll->die])
                                          : "there is no such die";
    }
    if (std::holds_alternative<Swap>(action)) {
        if (tray.dice[0] == tray.dice[1]) {
            return "equal dice cannot be swapped";
        }
        if (tray.dice[0] > sides[1] || tray.dice[1] > sides[0]) {
            return "each value must fit the other die to be swapped";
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

void apply(Tray& tray, const Action& action) {
    std::visit(Overloaded{[&](const Roll& roll) { tray.dice = roll.dice; }, [](const Keep&) {},
                          [&](const Reroll& reroll) {
                              tray.dice[reroll.die] = reroll.value;
                              --tray.tokens;
                          },
                          [&](const Swap&) {
                              std::swap(tray.dice[0], tray.dice[1]);
                              --tray.tokens;
                          }},
               action);
    tray.waiting = tray.tokens > 0 && !std::holds_alternative<Keep>(action);
}

Action read_action(const Field& field, const DieNames& names, Dice sides) {
    const std::string_view verb = verbs[field["do"].choice(verbs)];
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

} // namespace parlour::solo
