#include "dice/solver/stopping.hpp"

#include "dice/solver/chain.hpp"

#include <cmath>

namespace parlour::dice {
namespace {

/// Past this, rounding in a sweep would hide an error that matters.
constexpr double largest_swept_value = 2000;
constexpr int most_sweeps = 2500;
/// More than this do not fit a processor's cache, and each then takes about three times as long.
constexpr std::size_t most_cached_edges = 250'000;

struct Sweep {
    double largest_change = 0;
    double total_change = 0;
    double largest_value = 1;
};

/// One Gauss–Seidel pass. It runs backwards, as later rows lie nearer the end of the round.
Sweep sweep(const StoppingProblem& problem, std::vector<double>& values, std::vector<double>& changes) {
    const double share = 1 / static_cast<double>(problem.throws);
    Sweep result;
    for (std::size_t row = values.size(); row-- > 0;) {
        const auto edges = problem.edges_of(row);
        const auto worth = [&](std::size_t edge) {
            return std::max(values[edges[edge].to], edges[edge].instead);
        };
        // Four sums, so that the additions need not wait for each other.
        std::array<double, 4> sums{problem.rows[row].known};
        std::size_t edge = 0;
        for (; edge + 4 <= edges.size(); edge += 4) {
            sums = {sums[0] + worth(edge), sums[1] + worth(edge + 1), sums[2] + worth(edge + 2),
                    sums[3] + worth(edge + 3)};
        }
        for (; edge < edges.size(); ++edge) {
            sums[0] += worth(edge);
        }
        const double value = (sums[0] + sums[1] + sums[2] + sums[3]) * share;
        changes[row] = value - std::exchange(values[row], value);
        result.largest_change = std::max(result.largest_change, std::abs(changes[row]));
        result.total_change += changes[row];
        result.largest_value = std::max(result.largest_value, std::abs(value));
    }
    return result;
}

/// Says whether the values settled. Once the changes shrink at a steady rate, it leaps to their limit.
bool iterate(const StoppingProblem& problem, std::vector<double>& values, const Budget& budget) {
    std::vector<double> changes(values.size());
    double last_total = 0;
    double last_rate = 0;
    const std::size_t steps_an_edge = problem.edges.size() > most_cached_edges ? 3 : 1;
    for (int count = 0; count < most_sweeps; ++count) {
        budget.spend((steps_an_edge * problem.edges.size()) + (8 * values.size()));
        const Sweep now = sweep(problem, values, changes);
        if (now.largest_value > largest_swept_value) {
            return false;
        }
        if (now.largest_change <= 2e-14 * now.largest_value) {
            return true;
        }
        const double rate = last_total == 0 ? 0 : now.total_change / last_total;
        last_total = now.total_change;
        if (rate > 0 && rate < 1 && std::abs(rate - last_rate) < 0.01 * (1 - rate)) {
            for (std::size_t row = 0; row < values.size(); ++row) {
                values[row] += changes[row] * rate / (1 - rate);
            }
            last_total = 0;
        }
        last_rate = rate;
    }
    return false;
}

/// The chain that results from keeping just the throws that `kept` marks.
Chain chain_of(const StoppingProblem& problem, const std::vector<bool>& kept) {
    Chain chain(problem.rows.size());
    std::size_t index = 0;
    for (std::size_t row = 0; row < chain.size(); ++row) {
        ChainRow& link = chain[row];
        link.gain = problem.rows[row].known;
        for (const auto& edge : problem.edges_of(row)) {
            if (kept[index++]) {
                link.steps.push_back({edge.to, 1});
            } else {
                link.gain += edge.instead;
            }
        }
        link.exit = static_cast<double>(problem.throws - link.steps.size());
    }
    return chain;
}

/// Policy iteration, for rounds so long that sweeps would never settle. It starts by keeping every throw.
/// Values only rise from there, so after the first step a throw that is worth keeping stays so.
void eliminate(const StoppingProblem& problem, std::vector<double>& values, const Budget& budget) {
    std::vector<bool> kept(problem.edges.size(), true);

    for (bool first = true, changed = true; changed; first = false) {
        values = chain_values(chain_of(problem, kept), budget);
        changed = false;
        for (std::size_t index = 0; index < kept.size(); ++index) {
            // Near a tie the throw is kept: a token is spent once, but a tiny gain from waiting adds up.
            const auto& [to, instead] = problem.edges[index];
            const bool keep =
                (!first && kept[index]) || instead <= values[to] + (1e-13 * std::abs(values[to]));
            changed = changed || keep != kept[index];
            kept[index] = keep;
        }
    }
}

} // namespace

void solve(const StoppingProblem& problem, std::vector<double>& values, const Budget& budget) {
    if (!iterate(problem, values, budget)) {
        eliminate(problem, values, budget);
    }
}

} // namespace parlour::dice
