#include "dice/solver/chain.hpp"

#include <queue>

namespace parlour::dice {
namespace {

class Elimination {
public:
    explicit Elimination(Chain chain)
        : chain_(std::move(chain)), sources_(chain_.size()), source_count_(chain_.size()),
          removed_(chain_.size()), place_(chain_.size(), nowhere) {
        for (Node node = 0; node < chain_.size(); ++node) {
            add_steps(node, std::exchange(chain_[node].steps, {}), 1);
        }
    }

    /// Removes every state, the cheapest first, and then works back through them.
    std::vector<double> values(const Budget& budget) {
        using Entry = std::pair<std::size_t, Node>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        for (Node node = 0; node < chain_.size(); ++node) {
            queue.emplace(cost(node), node);
        }
        std::vector<Node> order;
        while (!queue.empty()) {
            const auto [queued_cost, node] = queue.top();
            queue.pop();
            if (cost(node) > queued_cost) {
                queue.emplace(cost(node), node);
            } else {
                budget.spend(steps_a_weight * (cost(node) + sources_[node].size() + 16));
                remove(node);
                order.push_back(node);
            }
        }
        std::vector<double> result(chain_.size());
        for (std::size_t index = order.size(); index-- > 0;) {
            const ChainRow& row = chain_[order[index]];
            double sum = row.gain;
            for (const auto& [to, weight] : row.steps) {
                sum += weight * result[to];
            }
            result[order[index]] = sum / total_weight(row);
        }
        return result;
    }

private:
    static constexpr std::size_t steps_a_weight = 12;
    static constexpr Node nowhere = std::numeric_limits<Node>::max();

    static double total_weight(const ChainRow& row) {
        double total = row.exit;
        for (const auto& step : row.steps) {
            total += step.weight;
        }
        return total;
    }

    std::size_t cost(Node node) const { return source_count_[node] * chain_[node].steps.size(); }

    /// A step back to the same state only delays, so it is dropped.
    void add_steps(Node node, const std::vector<ChainRow::Step>& added, double factor) {
        auto& steps = chain_[node].steps;
        for (Node index = 0; index < steps.size(); ++index) {
            place_[steps[index].to] = index;
        }
        for (const auto& [to, weight] : added) {
            if (place_[to] != nowhere) {
                steps[place_[to]].weight += weight * factor;
            } else if (to != node) {
                place_[to] = static_cast<Node>(steps.size());
                steps.push_back({to, weight * factor});
                sources_[to].push_back(node);
                ++source_count_[to];
            }
        }
        for (const auto& step : steps) {
            place_[step.to] = nowhere;
        }
    }

    void remove(Node node) {
        removed_[node] = true;
        const ChainRow& row = chain_[node];
        const double total = total_weight(row);
        for (const Node source : std::exchange(sources_[node], {})) {
            if (removed_[source]) {
                continue;
            }
            ChainRow& from = chain_[source];
            const auto step = std::ranges::find(from.steps, node, &ChainRow::Step::to);
            const double factor = step->weight / total;
            *step = from.steps.back();
            from.steps.pop_back();
            from.exit += row.exit * factor;
            from.gain += row.gain * factor;
            add_steps(source, row.steps, factor);
        }
        for (const auto& step : row.steps) {
            --source_count_[step.to];
        }
    }

    Chain chain_;
    std::vector<std::vector<Node>> sources_;
    std::vector<std::size_t> source_count_;
    std::vector<bool> removed_;
    /// Where each target stands in the row that is being added to.
    std::vector<Node> place_;
};

} // namespace

std::vector<double> chain_values(Chain chain, const Budget& budget) {
    return Elimination(std::move(chain)).values(budget);
}

} // namespace parlour::dice
