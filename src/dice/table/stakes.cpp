#include "dice/table/stakes.hpp"

namespace parlour::dice {

std::vector<Dice> every_throw(const Standing& standing) {
    std::vector<Dice> throws;
    for (int first = 1; first <= standing.sides[0]; ++first) {
        for (int second = 1; second <= standing.sides[1]; ++second) {
            throws.push_back({first, second});
        }
    }
    return throws;
}

Round thrown(const Round& round, Dice dice) {
    Round then = round.without_past();
    then.apply(Roll{dice});
    return then;
}

std::optional<Action> way_to_win(const Round& round) {
    const Standing standing = round.standing();
    std::vector<std::pair<Tray, std::optional<Action>>> ways{{standing.tray, {}}};
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const auto [tray, first] = ways[index];
        for (const Action& change : sure_changes(tray, standing.sides)) {
            Tray next = tray;
            next.dice = dice_after(change, tray.dice, standing.sides);
            next.waiting = --next.tokens > 0;
            if (round.result_of(next.dice, true) == Result::won) {
                return first.value_or(change);
            }
            if (std::ranges::none_of(ways, [&](const auto& way) { return way.first.dice == next.dice; })) {
                ways.emplace_back(next, first.value_or(change));
            }
        }
    }
    return std::nullopt;
}

Stakes stakes_of(const Round& round) {
    Stakes stakes;
    for (const Dice dice : round.standing().over() || round.standing().tray.waiting
                               ? std::vector<Dice>()
                               : every_throw(round.standing())) {
        const Result result = verdict_on(thrown(round, dice));
        ++stakes.throws;
        stakes.wins += result == Result::won ? 1 : 0;
        stakes.losses += result == Result::lost ? 1 : 0;
    }
    return stakes;
}

bool is_keeping_fatal(const Round& round) {
    const Tray tray = round.standing().tray;
    return tray.waiting && round.result_of(tray.dice) == Result::lost;
}

bool is_hopeless(const Round& round, const Solution& solution) {
    return !round.standing().over() && solution.goal() == Goal::win && solution.value(round.moment()) <= 0;
}

bool dooms(const Round& round, const Solution& solution, const Plan& plan) {
    return !plan.reroll && !is_hopeless(round, solution) && is_hopeless(after(round, plan), solution);
}

} // namespace parlour::dice
