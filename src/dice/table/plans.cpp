#include "dice/table/plans.hpp"

namespace parlour::dice {

std::optional<std::vector<Action>> actions_of(const Round& round, const Plan& plan) {
    const Dice sides = round.board().sides;
    Tray tray = round.moment().tray;
    std::vector<Action> actions = plan.changes;
    for (const Action& change : plan.changes) {
        const bool is_sure = std::holds_alternative<Swap>(change) || std::holds_alternative<Trick>(change);
        if (!is_sure || refusal(tray, sides, change)) {
            return std::nullopt;
        }
        apply(tray, sides, change);
    }
    // The last token plays the throw by itself.
    if (plan.reroll || tray.waiting || plan.changes.empty()) {
        actions.push_back(plan.reroll ? Action(Reroll{*plan.reroll}) : Keep{});
        if (refusal(tray, sides, actions.back())) {
            return std::nullopt;
        }
    }
    return actions;
}

Dice dice_of(const Round& round, const Plan& plan) {
    Dice dice = round.moment().tray.dice;
    for (const Action& change : plan.changes) {
        dice = dice_after(change, dice, round.board().sides);
    }
    return dice;
}

Round after(const Round& round, const Plan& plan, int face) {
    Round then = round.without_past();
    for (const Action& change : plan.changes) {
        then.apply(change);
    }
    if (!plan.reroll) {
        return kept(std::move(then));
    }
    then.apply(Reroll{*plan.reroll, face});
    return then;
}

Round kept(Round round) {
    if (round.moment().tray.waiting) {
        round.apply(Keep{});
    }
    return round;
}

std::vector<Plan> sure_plans(const Round& round) {
    const Dice sides = round.board().sides;
    std::vector<Tray> trays{round.moment().tray};
    std::vector<Plan> plans(trays.front().waiting ? 1 : 0);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        for (const Action& change : sure_changes(trays[index], sides)) {
            Tray next = trays[index];
            apply(next, sides, change);
            if (std::ranges::count(trays, next.dice, &Tray::dice) == 0) {
                trays.push_back(next);
                Plan longer = plans[index];
                longer.changes.push_back(change);
                plans.push_back(std::move(longer));
            }
        }
    }
    return plans;
}

std::optional<Plan> win_for_a_token(const Round& round) {
    for (const Plan& plan : sure_plans(round)) {
        if (plan.cost() <= 1 && round.result_of(dice_of(round, plan)) == Result::won) {
            return plan.cost() == 1 ? std::optional(plan) : std::nullopt;
        }
    }
    return std::nullopt;
}

Result verdict_on(const Round& round) {
    if (!round.moment().tray.waiting) {
        return round.moment().result;
    }
    const Result result = round.result_of(round.moment().tray.dice);
    const auto escapes = [&](const Plan& plan) {
        return round.result_of(dice_of(round, plan)) != Result::lost;
    };
    return result == Result::lost && std::ranges::any_of(sure_plans(round), escapes) ? Result::playing
                                                                                     : result;
}

} // namespace parlour::dice
