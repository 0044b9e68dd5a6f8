#include "dice/table/reasons.hpp"

#include "dice/table/stakes.hpp"

namespace parlour::dice {
namespace {

/// Values that are closer differ only by rounding.
constexpr double same_value = 1e-9;

bool can_be_won_now(const Round& round) {
    return round.standing().won() || std::ranges::any_of(sure_plans(round), [&](const Plan& plan) {
               return round.result_of(dice_of(round, plan)) == Result::won;
           });
}

int faces_where(const Round& round, const Plan& plan, const std::function<bool(const Round&)>& holds) {
    int count = 0;
    for (int face = 1; face <= round.board().sides.at(plan.reroll.value_or(0)); ++face) {
        count += holds(after(round, plan, face)) ? 1 : 0;
    }
    return count;
}

/// A position's next throws by what they bring, and the sum of the solver's values for each kind.
struct NextThrows {
    enum Sort : std::uint8_t { win, setback, other };
    std::array<int, 3> counts{};
    std::array<double, 3> values{};

    NextThrows(const Round& round, const Solution& solution) {
        for (const Dice dice : every_throw(round.standing())) {
            const Round then = thrown(round, dice);
            const Sort sort = can_be_won_now(then) ? win : other;
            values.at(sort) += solution.value(then.moment());
            ++counts.at(sort);
            if (kept(then).progress() < round.progress()) {
                values[setback] += solution.value(then.moment());
                ++counts[setback];
            }
        }
    }
};

/// How much of the difference between two positions comes from having more or fewer throws of one sort.
double share_of(NextThrows::Sort sort, const NextThrows& own, const NextThrows& other) {
    const auto mean = [&](NextThrows::Sort of) {
        return (own.values.at(of) + other.values.at(of)) /
               std::max(1, own.counts.at(of) + other.counts.at(of));
    };
    return (own.counts.at(sort) - other.counts.at(sort)) * (mean(sort) - mean(NextThrows::other));
}

Reason reason_between_positions(const Round& before, const Solution& solution, const Round& own,
                                const Round& other) {
    if (own.standing().won() || other.standing().over()) {
        return {own.standing().won() ? Reason::wins : Reason::escapes};
    }
    Moment as_rich = other.moment();
    as_rich.tray.tokens = own.moment().tray.tokens;
    const int saved = own.moment().tray.tokens - other.moment().tray.tokens;
    const double by_tokens = solution.value(as_rich) - solution.value(other.moment());
    if (saved > 0 && by_tokens >= solution.value(own.moment()) - solution.value(as_rich)) {
        return {Reason::saves_tokens, saved, other.progress() - own.progress()};
    }
    if (own.progress() > other.progress()) {
        return {Reason::gains, own.progress() - before.progress(), other.progress() - before.progress()};
    }
    const NextThrows own_next(own, solution);
    const NextThrows other_next(other, solution);
    const auto figures = [&](Reason::Kind kind, NextThrows::Sort sort) {
        return Reason{kind, own_next.counts.at(sort), other_next.counts.at(sort),
                      own.board().sides[0] * own.board().sides[1]};
    };
    const Reason wins = figures(Reason::sets_up_wins, NextThrows::win);
    const Reason setbacks = figures(Reason::avoids_setbacks, NextThrows::setback);
    const double by_wins = wins.own > wins.other ? share_of(NextThrows::win, own_next, other_next) : 0;
    const double by_setbacks =
        setbacks.own < setbacks.other ? share_of(NextThrows::setback, own_next, other_next) : 0;
    if (std::max(by_wins, by_setbacks) <= 0) {
        return {Reason::better_later};
    }
    return by_wins >= by_setbacks ? wins : setbacks;
}

Reason reason_for(const Round& round, const Solution& solution, const Plan& better, const Plan& worse) {
    const double own = value_of(round, solution, better);
    const double other = value_of(round, solution, worse);
    if (!better.reroll && after(round, better).standing().won()) {
        return {Reason::wins};
    }
    if (own - other < same_value) {
        return {Reason::as_good};
    }
    if (better.reroll) {
        const int sides = round.board().sides.at(*better.reroll);
        const int wins = faces_where(round, better, can_be_won_now);
        const int improves = faces_where(round, better, [&](const Round& then) {
            return solution.value(then.moment()) > other + same_value;
        });
        return 2 * wins >= improves ? Reason{Reason::reroll_wins, wins, 0, sides}
                                    : Reason{Reason::reroll_improves, improves, 0, sides};
    }
    if (worse.reroll) {
        const int worse_faces = faces_where(round, worse, [&](const Round& then) {
            return solution.value(then.moment()) < own - same_value;
        });
        return {Reason::beats_reroll, worse_faces, 0, round.board().sides.at(*worse.reroll)};
    }
    return reason_between_positions(round, solution, after(round, better), after(round, worse));
}

/// The solver's own line, which may change the dice before it rerolls one.
Plan solvers_plan(const Round& round, const Solution& solution) {
    Plan plan;
    for (Round then = round.without_past(); then.moment().tray.waiting; then.apply(plan.changes.back())) {
        const Action best = solution.choices(then.moment()).front().action;
        if (const auto* reroll = std::get_if<Reroll>(&best)) {
            plan.reroll = reroll->die;
        }
        if (plan.reroll || std::holds_alternative<Keep>(best)) {
            break;
        }
        plan.changes.push_back(best);
    }
    return plan;
}

/// The plan that the actions from `step` on carried out, if they got to its end.
Plan plan_at(const History& history, std::size_t step) {
    Plan plan;
    for (; step < history.actions.size() && history.moments[step].tray.waiting && !plan.reroll; ++step) {
        if (const auto* reroll = std::get_if<Reroll>(&history.actions[step])) {
            plan.reroll = reroll->die;
        } else if (!std::holds_alternative<Keep>(history.actions[step])) {
            plan.changes.push_back(history.actions[step]);
        }
    }
    return plan;
}

/// The best plan first. Of plans that are worth the same, a win at once leads, and then the cheapest.
std::vector<std::pair<Plan, double>> ranked_plans(const Round& round, const Solution& solution) {
    std::vector<Plan> plans = sure_plans(round);
    plans.insert(plans.end(), {{.reroll = 0}, {.reroll = 1}, solvers_plan(round, solution)});
    std::ranges::stable_sort(plans, {}, [&](const Plan& plan) {
        return std::pair(plan.reroll || round.result_of(dice_of(round, plan)) != Result::won, plan.cost());
    });
    std::vector<std::pair<Plan, double>> ranked;
    for (const Plan& plan : plans) {
        const double value = value_of(round, solution, plan);
        if (std::ranges::count(ranked, plan, &std::pair<Plan, double>::first) == 0) {
            ranked.emplace(
                std::ranges::find_if(
                    ranked, [value](const auto& other) { return other.second < value - same_value; }),
                plan, value);
        }
    }
    return ranked;
}

} // namespace

double value_of(const Round& round, const Solution& solution, const Plan& plan) {
    const int faces = plan.reroll ? round.board().sides.at(*plan.reroll) : 1;
    double sum = 0;
    for (int face = 1; face <= faces; ++face) {
        sum += solution.value(after(round, plan, face).moment());
    }
    return sum / faces;
}

Advice advise(const Round& round, const Solution& solution) {
    const std::vector<std::pair<Plan, double>> ranked = ranked_plans(round, solution);
    const Plan& best = ranked.front().first;
    const Plan worse = best == Plan() ? ranked.at(1).first : Plan();
    return {best, worse, reason_for(round, solution, best, worse)};
}

std::optional<TurningPoint> turning_point(const Round& round, const Solution& solution) {
    const History history = round.history();
    const bool any_mistake = review(solution, history).costliest.has_value();
    std::optional<std::pair<double, std::size_t>> greatest;
    Round then = round.rewound(0);
    for (std::size_t step = 0; step < history.actions.size(); then.apply(history.actions[step++])) {
        const bool has_fallen = step > 0 && (std::holds_alternative<Roll>(history.actions[step - 1]) ||
                                             std::holds_alternative<Reroll>(history.actions[step - 1]));
        if (!has_fallen || !then.moment().tray.waiting) {
            continue;
        }
        const std::vector<Appraisal> choices = solution.choices(then.moment());
        const Plan taken = plan_at(history, step);
        const double instead = any_mistake
                                   ? value_of(then, solution, taken)
                                   : (taken == Plan() ? choices.at(1).value : value_of(then, solution, {}));
        if (!greatest || choices.front().value - instead > greatest->first) {
            greatest = {choices.front().value - instead, step};
        }
    }
    if (!greatest) {
        return std::nullopt;
    }
    const Round there = round.rewound(greatest->second);
    const Plan taken = plan_at(history, greatest->second);
    Advice advice = advise(there, solution);
    if (any_mistake) {
        advice.worse = taken;
    } else if (taken != advice.better) {
        advice = {taken, taken == advice.worse ? advice.better : advice.worse, {}};
    }
    advice.reason = reason_for(there, solution, advice.better, advice.worse);
    return TurningPoint{greatest->second, any_mistake, advice};
}

} // namespace parlour::dice
