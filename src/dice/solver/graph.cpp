#include "dice/solver/graph.hpp"

namespace parlour::dice {

Graph::Graph(Goal goal, Dice sides, const Extras& extras)
    : goal_(goal), sides_(sides), extras_(extras), throws_(static_cast<std::size_t>(sides[0] * sides[1])),
      width_(extras.minds_changes ? 2 * throws_ : throws_), keys_(first_playing), slots_(1024) {
    for (const Node ending : {won, lost}) {
        std::ranges::fill(add_row(), ending);
    }
}

std::size_t Graph::slot_of(Key key) const {
    const std::size_t mask = slots_.size() - 1;
    const std::uint64_t hash =
        (key.first ^ (key.second * 0xBF58476D1CE4E5B9) ^ (key.second >> 29U)) * 0x9E3779B97F4A7C15;
    std::size_t slot = (hash >> 40U) & mask;
    while (slots_[slot] != won && keys_[slots_[slot]] != key) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

Node Graph::intern(Key key, const Budget& budget) {
    Node& known = slots_[slot_of(key)];
    if (known != won) {
        return known;
    }
    if (size() - first_playing >= budget.positions) {
        throw Fault("setup", Cause::in_english(
                                 "this round has more than %1 positions, which is the limit for exact odds")
                                 .with(budget.positions));
    }
    known = size();
    keys_.push_back(key);
    if (keys_.size() * 3 > slots_.size()) {
        slots_.assign(slots_.size() * 2, won);
        for (Node node = first_playing; node < size(); ++node) {
            slots_[slot_of(keys_[node])] = node;
        }
    }
    return size() - 1;
}

std::span<Node> Graph::add_row() {
    const std::size_t row = takes_turn_.size() % block_nodes;
    if (row == 0) {
        next_.emplace_back(block_nodes * width_);
    }
    takes_turn_.push_back(false);
    if (extras_.most_earned > 0) {
        earned_.resize(earned_.size() + width_);
    }
    return {&next_.back()[row * width_], width_};
}

Node Graph::find(Key key, Result result) const {
    if (result != Result::playing) {
        return result == Result::won ? won : lost;
    }
    const Node node = slots_[slot_of(key)];
    if (node == won) {
        throw std::logic_error("the odds were asked for a position of another round");
    }
    return node;
}

// Tarjan's algorithm, with a stack of its own because a path may be a million nodes long.
void for_each_component(const Graph& graph, const std::function<void(std::span<const Node>)>& visit) {
    constexpr Node unseen = 0;
    constexpr Node done = std::numeric_limits<Node>::max();
    struct Frame {
        Node node;
        Node height;
        std::size_t edge;
    };
    // The lowest place on `open`, counted from 1, that each node is known to reach.
    std::vector<Node> lowest(graph.size(), unseen);
    lowest[Graph::won] = lowest[Graph::lost] = done;
    std::vector<Node> open;
    std::vector<Frame> path;
    const auto enter = [&](Node node) {
        open.push_back(node);
        lowest[node] = static_cast<Node>(open.size());
        path.push_back({node, lowest[node], 0});
    };
    for (Node root = Graph::first_playing; root < graph.size(); ++root) {
        if (lowest[root] == unseen) {
            enter(root);
        }
        while (!path.empty()) {
            Frame& frame = path.back();
            const std::span<const Node> next = graph.edges(frame.node);
            for (; frame.edge < next.size() && lowest[next[frame.edge]] != unseen; ++frame.edge) {
                lowest[frame.node] = std::min(lowest[frame.node], lowest[next[frame.edge]]);
            }
            if (frame.edge < next.size()) {
                enter(next[frame.edge]);
                continue;
            }
            if (lowest[frame.node] == frame.height) {
                const std::span<const Node> component = std::span(open).subspan(frame.height - 1);
                visit(component);
                std::ranges::for_each(component, [&](Node node) { lowest[node] = done; });
                open.resize(frame.height - 1);
            }
            path.pop_back();
        }
    }
}

} // namespace parlour::dice
