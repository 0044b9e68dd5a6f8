#pragma once

#include "engine/fault.hpp"
#include "engine/solo/rules.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <span>

namespace parlour::solo {

/// All that a position's future depends on, packed. Positions with one key have the same odds.
struct Key {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    bool operator==(const Key&) const = default;
};

/// What best play aims for.
enum class Goal : std::uint8_t { win, fewest_turns };

inline constexpr std::size_t most_positions = 1'000'000;

/// How far the solver may go. Past `positions` it throws a Fault; once `cancel` is set, Cancelled.
struct Budget {
    struct Cancelled : std::exception {};
    std::size_t positions = most_positions;
    const std::atomic_bool* cancel = nullptr;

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

    Graph(Goal goal, Dice sides);

    /// Follows `Game::resolve` from `roots` to every position that can come of them.
    template <class Game>
    static Graph explore(const typename Game::Setup& setup, std::span<const typename Game::Position> roots,
                         const Budget& budget);

    Goal goal() const { return goal_; }
    Dice sides() const { return sides_; }
    Node size() const { return static_cast<Node>(keys_.size()); }
    std::size_t throws() const { return throws_; }
    /// Where a throw stands among a node's `next`.
    std::size_t index_of(Dice dice) const {
        return static_cast<std::size_t>(((dice[0] - 1) * sides_[1]) + dice[1] - 1);
    }
    std::span<const Node> next(Node node) const {
        return {&next_[node / block_nodes][(node % block_nodes) * throws_], throws_};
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
    std::size_t throws_;
    std::vector<Key> keys_;
    /// An open hash table of nodes. `won` marks an empty slot.
    std::vector<Node> slots_;
    std::vector<std::vector<Node>> next_;
    std::vector<bool> takes_turn_;
};

template <class Game>
Graph Graph::explore(const typename Game::Setup& setup, std::span<const typename Game::Position> roots,
                     const Budget& budget) {
    using Position = typename Game::Position;
    Graph graph(Game::goal(setup), Game::sides(setup));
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
        budget.heed();
        const Position from = unexplored.front();
        const std::span<Node> row = graph.add_row();
        for (Dice dice{1, 1}; dice[0] <= graph.sides_[0]; ++dice[0]) {
            for (dice[1] = 1; dice[1] <= graph.sides_[1]; ++dice[1]) {
                Position to = from;
                events.clear();
                Game::resolve(setup, to, dice, events);
                row[graph.index_of(dice)] = visit(to);
                graph.takes_turn_.back() = to.turns > from.turns;
            }
        }
    }
    return graph;
}

/// Calls `visit` with each set of nodes that can all reach each other, after every set that it leads to.
void for_each_component(const Graph& graph, const std::function<void(std::span<const Node>)>& visit);

} // namespace parlour::solo
