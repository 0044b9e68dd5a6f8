#pragma once

#include "dice/solver/graph.hpp"
#include "engine/session.hpp"

namespace parlour::dice {

/// A state of a round, as the solver sees it.
struct Moment {
    Key key;
    Result result = Result::playing;
    int turns = 0;
    Tray tray;
};

template <class Game>
Moment moment_of(const typename Game::Setup& setup, const typename Rules<Game>::State& state) {
    return {Game::key(setup, state.position), state.position.result, state.position.turns, state.tray};
}

struct Appraisal {
    Action action;
    double value = 0;
};

/// The exact worth of every position of a graph, with any number of tokens up to `tokens` and those earned on
/// the way. A value is the chance of winning, or else minus the turns still to come, so that higher is always
/// better.
class Solution {
public:
    Solution(Graph graph, int tokens, const Budget& budget = {});

    Goal goal() const { return graph_.goal(); }
    std::size_t positions() const { return graph_.size() - Graph::first_playing; }
    double value(const Moment& moment) const;
    /// Each decision on a waiting throw, the best first. Among equals, keeping comes first.
    std::vector<Appraisal> choices(const Moment& moment) const;

private:
    /// A value for each throw, in the order of Graph::index_of().
    using Table = std::vector<double>;

    double& at(Node node, int tokens) { return values_[(node * layers_) + static_cast<std::size_t>(tokens)]; }
    double at(Node node, int tokens) const {
        return values_[(node * layers_) + static_cast<std::size_t>(tokens)];
    }
    /// The worth of following one of a node's edges with so many tokens in hand.
    double along(Node node, std::size_t edge, int tokens) const {
        return at(graph_.edges(node)[edge],
                  std::min(tokens + graph_.tokens_earned(node, edge), static_cast<int>(layers_) - 1));
    }
    double turn_cost(Node node) const {
        return goal() == Goal::fewest_turns && graph_.takes_turn(node) ? 1 : 0;
    }
    /// Takes what each waiting throw is worth, and leaves what it is worth to spend one more token on it.
    void spend_token(std::span<double> table) const;
    /// Takes what spending is worth, and leaves the better of that and keeping a changed throw. Gives the
    /// same for throws as they fall, as a mean.
    double allow_keeping(Node node, int tokens, std::span<double> table) const;
    void solve_passing(Node node, Table& table);
    void solve_recurring(std::span<const Node> component, std::vector<Node>& rows, const Budget& budget);

    Graph graph_;
    std::size_t layers_;
    std::vector<double> values_;
    /// For each throw, those that a swap or a trick can make of it.
    std::vector<std::vector<std::uint8_t>> neighbours_;
};

/// Solves every position that can come of `roots`.
template <class Game>
Solution solve_from(const typename Game::Setup& setup, std::span<const typename Game::Position> roots,
                    const Budget& budget = {}) {
    return {Graph::explore<Game>(setup, roots, budget), setup.tokens, budget};
}

/// What `parlour-cli odds` prints.
template <class Game>
Json odds(const Record& record) {

    const auto round = Session<Rules<Game>>::open(record);
    const auto& state = round.state();
    const Budget budget = Budget().quick();
    const Solution solution(Graph::explore<Game>(round.setup(), {&state.position, 1}, budget),
                            state.tray.tokens, budget);
    const Moment now = moment_of<Game>(round.setup(), state);
    const bool to_win = solution.goal() == Goal::win;
    const char* name = to_win ? "win" : "expected_turns";
    Json result = {{name, std::abs(solution.value(now))}};
    for (const auto& [action, value] : solution.choices(now)) {
        Json& choice = result["choices"].emplace_back(write_action(action, Game::die_names));
        choice[name] = std::abs(value);
    }
    return result;
}

} // namespace parlour::dice
