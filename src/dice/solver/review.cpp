#include "dice/solver/review.hpp"

#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numeric>

namespace parlour::dice {
namespace {

/// The smallest cost that the app's one decimal place would show.
double visible_cost(Goal goal) {
    return goal == Goal::win ? 0.0005 : 0.05;
}

/// A decision without the value that a reroll came up with.
Action as_decided(const Action& action) {
    const auto* reroll = std::get_if<Reroll>(&action);
    return reroll != nullptr ? Reroll{reroll->die} : action;
}

} // namespace

Review review(const Solution& solution, const History& history) {
    Review result;
    double highest_cost = 0;
    for (std::size_t index = 0; index < history.moments.size(); ++index) {
        const Moment& moment = history.moments[index];
        Review::Step& step = result.steps.emplace_back();
        step.outlook = solution.value(moment) - (solution.goal() == Goal::win ? 0 : moment.turns);
        if (!moment.tray.waiting || index == history.actions.size()) {
            continue;
        }
        const std::vector<Appraisal> choices = solution.choices(moment);
        const auto taken = std::ranges::find(choices, as_decided(history.actions[index]), &Appraisal::action);
        step.cost = choices.front().value - taken->value;
        const bool best = step.cost < visible_cost(solution.goal());
        step.best = best ? taken->action : choices.front().action;
        ++result.judgement.decisions;
        result.judgement.best += best ? 1 : 0;
        result.judgement.cost += step.cost;
        if (!best && step.cost > highest_cost) {
            highest_cost = step.cost;
            result.costliest = index;
        }
    }
    result.luck = result.steps.back().outlook - result.steps.front().outlook + result.judgement.cost;
    return result;
}

DiceTally tally(std::span<const Action> actions, Dice sides) {
    DiceTally counts{std::vector<int>(static_cast<std::size_t>(sides[0])),
                     std::vector<int>(static_cast<std::size_t>(sides[1]))};
    const auto count = [&](std::size_t die, int value) {
        ++counts[die][static_cast<std::size_t>(value - 1)];
    };
    for (const Action& action : actions) {
        if (const auto* roll = std::get_if<Roll>(&action)) {
            count(0, roll->dice[0]);
            count(1, roll->dice[1]);
        } else if (const auto* reroll = std::get_if<Reroll>(&action)) {
            count(reroll->die, reroll->value);
        }
    }
    return counts;
}

std::optional<double> chance_of_unevenness(const std::vector<int>& tally) {
    const auto sides = static_cast<double>(tally.size());
    const double expected = std::accumulate(tally.begin(), tally.end(), 0.0) / std::max(sides, 1.0);
    if (expected < 5 || sides < 2) {
        return std::nullopt;
    }
    double half = 0;
    for (const int count : tally) {
        half += (count - expected) * (count - expected) / expected / 2;
    }
    return boost::math::gamma_q((sides - 1) / 2, half);
}

} // namespace parlour::dice
