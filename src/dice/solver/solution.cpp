#include "dice/solver/solution.hpp"

#include "dice/solver/stopping.hpp"

namespace parlour::dice {
namespace {

constexpr double no_token = -std::numeric_limits<double>::infinity();
constexpr Node no_row = std::numeric_limits<Node>::max();
constexpr std::size_t most_sides = 12;

constexpr std::size_t steps_a_throw = 7;

} // namespace

Solution::Solution(Graph graph, int tokens, const Budget& budget)
    : graph_(std::move(graph)),
      layers_(
          static_cast<std::size_t>(std::clamp(most_tokens, tokens, tokens + graph_.extras().most_earned)) +
          1),
      values_(graph_.size() * layers_), neighbours_(graph_.throws()) {
    // All at once, so that what is too large is refused before the work.
    budget.spend(values_.size() * graph_.throws() *
                 (steps_a_throw + (graph_.extras().tricks.empty() ? 0 : 3)));
    const Dice sides = graph_.sides();
    for (Dice dice{1, 1}; dice[0] <= sides[0]; ++dice[0]) {
        for (dice[1] = 1; dice[1] <= sides[1]; ++dice[1]) {
            for (const Action& change : sure_changes({dice, 1, true, graph_.extras().tricks}, sides)) {
                neighbours_[graph_.index_of(dice)].push_back(
                    static_cast<std::uint8_t>(graph_.index_of(dice_after(change, dice, sides))));
            }
        }
    }
    std::fill_n(&at(Graph::won, 0), layers_, goal() == Goal::win ? 1 : 0);

    Table table(graph_.throws());
    std::vector<Node> rows(graph_.size(), no_row);
    for_each_component(graph_, [&](std::span<const Node> component) {
        budget.heed();
        const Node node = component.front();
        if (component.size() == 1 && std::ranges::count(graph_.edges(node), node) == 0) {
            solve_passing(node, table);
        } else {
            solve_recurring(component, rows, budget);
        }
    });
}

void Solution::spend_token(std::span<double> table) const {
    const auto firsts = static_cast<std::size_t>(graph_.sides()[0]);
    const auto seconds = static_cast<std::size_t>(graph_.sides()[1]);
    std::array<double, most_sides * most_sides> before; // NOLINT(*-member-init): filled on the next line
    std::ranges::copy(table, before.begin());
    std::array<double, most_sides> new_second{};
    std::array<double, most_sides> new_first{};
    for (std::size_t first = 0; first < firsts; ++first) {
        for (std::size_t second = 0; second < seconds; ++second) {
            new_second[first] += before[(first * seconds) + second];
            new_first[second] += before[(first * seconds) + second];
        }
        new_second[first] /= static_cast<double>(seconds);
    }
    for (std::size_t second = 0; second < seconds; ++second) {
        new_first[second] /= static_cast<double>(firsts);
    }
    for (std::size_t first = 0, index = 0; first < firsts; ++first) {
        for (std::size_t second = 0; second < seconds; ++second, ++index) {
            double best = std::max(new_second[first], new_first[second]);
            for (const std::uint8_t neighbour : neighbours_[index]) {
                best = std::max(best, before[neighbour]);
            }
            table[index] = best;
        }
    }
}

double Solution::allow_keeping(Node node, int tokens, std::span<double> table) const {
    const std::size_t changed = graph_.first_changed();
    double sum = 0;
    for (std::size_t index = 0; index < table.size(); ++index) {
        const double as_thrown = std::max(table[index], along(node, index, tokens));
        table[index] =
            changed == 0 ? as_thrown : std::max(table[index], along(node, changed + index, tokens));
        sum += as_thrown;
    }
    return sum / static_cast<double>(table.size());
}

void Solution::solve_passing(Node node, Table& table) {
    std::ranges::fill(table, no_token);
    for (int tokens = 0; std::cmp_less(tokens, layers_); ++tokens) {
        if (tokens > 0) {
            spend_token(table);
        }
        at(node, tokens) = allow_keeping(node, tokens, table) - turn_cost(node);
    }
}

void Solution::solve_recurring(std::span<const Node> component, std::vector<Node>& rows,
                               const Budget& budget) {
    std::vector<Node> nodes(component.begin(), component.end());
    std::ranges::sort(nodes);
    for (Node row = 0; row < nodes.size(); ++row) {
        rows[nodes[row]] = row;
    }
    const std::size_t throws = graph_.throws();
    Table tables(nodes.size() * throws, no_token);
    const auto table_of = [&](Node node) { return std::span(tables).subspan(rows[node] * throws, throws); };
    std::vector<double> values(nodes.size());
    StoppingProblem problem{.throws = throws};

    for (int tokens = 0; std::cmp_less(tokens, layers_); ++tokens) {
        problem.rows.clear();
        problem.edges.clear();
        for (const Node node : nodes) {
            const std::span<double> instead = table_of(node);
            if (tokens > 0) {
                allow_keeping(node, tokens - 1, instead);
                spend_token(instead);
            }
            double known = -turn_cost(node) * static_cast<double>(throws);
            for (std::size_t index = 0; const Node to : graph_.next(node)) {
                if (rows[to] == no_row) {
                    known += std::max(along(node, index, tokens), instead[index]);
                } else {
                    problem.edges.push_back({rows[to], instead[index]});
                }
                ++index;
            }
            problem.rows.push_back({known, problem.edges.size()});
        }
        solve(problem, values, budget);
        for (const Node node : nodes) {
            at(node, tokens) =
                goal() == Goal::win ? std::clamp(values[rows[node]], 0.0, 1.0) : values[rows[node]];
        }
    }
    for (const Node node : nodes) {
        rows[node] = no_row;
    }
}

double Solution::value(const Moment& moment) const {
    return moment.tray.waiting ? choices(moment).front().value
                               : at(graph_.find(moment.key, moment.result), moment.tray.tokens);
}

std::vector<Appraisal> Solution::choices(const Moment& moment) const {
    if (!moment.tray.waiting) {
        return {};
    }
    const Node node = graph_.find(moment.key, moment.result);
    Table spent(graph_.throws(), no_token);
    for (int tokens = 0; tokens < moment.tray.tokens; ++tokens) {
        if (tokens > 0) {
            spend_token(spent);
        }
        allow_keeping(node, tokens, spent);
    }
    const Tray& tray = moment.tray;
    const std::size_t kept_edge = graph_.index_of(tray.dice) + (tray.changed ? graph_.first_changed() : 0);
    std::vector<Appraisal> result{{Keep{}, along(node, kept_edge, tray.tokens)}};
    for (const Action& change : sure_changes(tray, graph_.sides())) {
        result.push_back({change, spent[graph_.index_of(dice_after(change, tray.dice, graph_.sides()))]});
    }
    for (std::size_t die = 0; die < moment.tray.dice.size(); ++die) {
        double sum = 0;
        Dice dice = moment.tray.dice;
        for (dice[die] = 1; dice[die] <= graph_.sides()[die]; ++dice[die]) {
            sum += spent[graph_.index_of(dice)];
        }
        result.push_back({Reroll{die}, sum / graph_.sides()[die]});
    }
    // Rounding must not make spending a token look better than an equal choice that is free.
    const double kept = result.front().value;
    for (Appraisal& choice : result) {
        choice.value = (std::abs(choice.value - kept) < 1e-12 ? kept : choice.value) - turn_cost(node);
    }
    std::ranges::stable_sort(result, std::greater(), &Appraisal::value);
    return result;
}

} // namespace parlour::dice
