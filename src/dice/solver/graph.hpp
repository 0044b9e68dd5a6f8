#pragma once

#include "dice/rules/rules.hpp"

#include <atomic>
#include <deque>
#include <limits>

namespace parlour::dice {

/// All that a position's future depends on, packed. Positions with one key have the same odds.
struct Key {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    bool operator==(const Key&) const = default;
};

/// What best play aims for.
enum class Goal : std::uint8_t { win, fewest_turns };

inline constexpr std::size_t most_positions = 1'000'000;

/// What a player is asked to wait for. A step is about a nanosecond's work, but steps are counted and not
/// timed, so that every machine gives the same answer.
inline constexpr std::int64_t most_steps = 1'000'000'000;

/// How far the solver may go. Past `positions` or `steps` it throws a Fault; once `cancel` is set, Cancelled.
struct Budget {

    std::size_t positions = most_positions;
    const std::atomic_bool* cancel = nullptr;

    /// What is left. It runs down, so a budget that has a limit serves one solution.
    mutable std::int64_t steps = std::numeric_limits<std::int64_t>::max();

    Budget quick() const { return {positions, cancel, most_steps}; }

    void spend(std::size_t taken) const {
        heed();
        steps -= static_cast<std::int64_t>(taken);
        if (steps < 0) {
            throw Fault("setup",
                        Cause::in_english(
                            "this round is too large for exact odds: they would take more than a moment"));
        }
    }

    void heed() const {
        if (cancel != nullptr && cancel->load(std::memory_order_relaxed)) {
            throw Cancelled();
        }
    }
};

using Node = std::uint32_t;

/// The positions between throws, and where each throw leads from each. Tokens are no part of it.
class Graph {
public:
    /// The first two nodes are the endings.
    static constexpr Node won = 0;
    static constexpr Node lost = 1;
    static constexpr Node first_playing = 2;

    /// What the rules have beyond the plain game's.
    struct Extras {
        Tricks tricks;
        /// A throw that was changed may lead elsewhere than the same dice as first thrown.
        bool minds_changes = false;
        int most_earned = 0;
    };

    Graph(Goal goal, Dice sides, const Extras& extras);

    /// Follows `Game::resolve` from `roots` to every position that can come of them.
    template <class Game>
    static Graph explore(const typename Game::Setup& setup, std::span<const typename Game::Position> roots,
                         const Budget& budget);

    Goal goal() const { return goal_; }
    Dice sides() const { return sides_; }
    const Extras& extras() const { return extras_; }
    Node size() const { return static_cast<Node>(keys_.size()); }
    std::size_t throws() const { return throws_; }
    /// Where a throw stands among a node's `next`.
    std::size_t index_of(Dice dice) const {
        return static_cast<std::size_t>(((dice[0] - 1) * sides_[1]) + dice[1] - 1);
    }
    /// Where each throw leads as first thrown.
    std::span<const Node> next(Node node) const { return edges(node).first(throws_); }
    /// The same, and from first_changed() on where each leads once it has been changed.
    std::span<const Node> edges(Node node) const {
        return {&next_[node / block_nodes][(node % block_nodes) * width_], width_};
    }
    std::size_t first_changed() const { return width_ - throws_; }
    int tokens_earned(Node node, std::size_t edge) const {
        return earned_.empty() ? 0 : earned_[(node * width_) + edge];
    }
    /// Whether the throw from here counts as a turn.
    bool takes_turn(Node node) const { return takes_turn_[node]; }
    /// The node of a position that was explored.
    Node find(Key key, Result result) const;

private:
    /// Rows are kept in blocks, so that growing never holds two copies of them.
    static constexpr std::size_t block_nodes = 1024;

    std::size_t slot_of(Key key) const;
    /// The key's node, which is the last one if the key is new.
    Node intern(Key key, const Budget& budget);
    std::span<Node> add_row();

    Goal goal_;
    Dice sides_;
    Extras extras_;
    std::size_t throws_;
    std::size_t width_;
    std::vector<Key> keys_;
    /// An open hash table of nodes. `won` marks an empty slot.
    std::vector<Node> slots_;
    std::vector<std::vector<Node>> next_;
    std::vector<bool> takes_turn_;
    /// For each edge, unless no token can be earned.
    std::vector<std::uint8_t> earned_;
};

template <class Game>
Graph Graph::explore(const typename Game::Setup& setup, std::span<const typename Game::Position> roots,
                     const Budget& budget) {
    using Position = typename Game::Position;
    constexpr std::size_t steps_an_edge = 48;
    Graph graph(Game::goal(setup), Game::sides(setup),
                {setup.tricks, Game::minds_changes(setup), Game::most_earned(setup)});
    std::deque<Position> unexplored;
    const auto visit = [&](const Position& position) {
        if (position.result != Result::playing) {
            return position.result == Result::won ? won : lost;
        }
        const Node fresh = graph.size();
        const Node node = graph.intern(Game::key(setup, position), budget);
        if (node == fresh) {
            unexplored.push_back(position);
        }
        return node;
    };
    std::ranges::for_each(roots, visit);

    typename Game::Events events;
    for (; !unexplored.empty(); unexplored.pop_front()) {
        budget.spend(graph.width_ * steps_an_edge);
        const Position from = unexplored.front();
        const std::span<Node> row = graph.add_row();
        Dice dice{1, 1};
        int turns = 0;
        for (std::size_t edge = 0; edge < row.size(); ++edge) {
            Position to = from;
            events.clear();
            if (const int earned = resolve<Game>(setup, to, dice, edge >= graph.throws_, events);
                earned > 0) {
                graph.earned_[graph.earned_.size() - row.size() + edge] = static_cast<std::uint8_t>(earned);
            }
            row[edge] = visit(to);
            turns = to.turns;
            dice = dice[1] < graph.sides_[1] ? Dice{dice[0], dice[1] + 1}
                                             : Dice{(dice[0] % graph.sides_[0]) + 1, 1};
        }
        graph.takes_turn_.back() = turns > from.turns;
    }
    return graph;
}

/// Calls `visit` with each set of nodes that can all reach each other, after every set that it leads to.
void for_each_component(const Graph& graph, const std::function<void(std::span<const Node>)>& visit);

} // namespace parlour::dice
