#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <iterator>
#include <optional>
#include <vector>

namespace parlour::party {

/// A knock-out tree. Node 1 is the final, and the winners of nodes 2n and 2n + 1 meet at node n. The leaves
/// hold the sides; where one is empty, its neighbour has a bye.
class Bracket {
public:
    /// There are two sides at least.
    explicit Bracket(std::size_t sides) : nodes_(2 * std::bit_ceil(sides)) {
        for (std::size_t pair = 0; pair < leaves() / 2; ++pair) {
            const std::size_t leaf = leaves() + (2 * pair);
            nodes_[leaf] = pair;
            if (const std::size_t rival = leaves() - 1 - pair; rival < sides) {
                nodes_[leaf + 1] = rival;
            } else {
                nodes_[leaf / 2] = pair;
            }
        }
    }

    std::size_t leaves() const { return nodes_.size() / 2; }
    /// The side that has got this far.
    std::optional<std::size_t> at(std::size_t node) const { return nodes_.at(node); }
    /// Whether the side came here without playing.
    bool is_bye(std::size_t node) const {
        return node >= leaves() / 2 && node < leaves() && !at((2 * node) + 1);
    }
    bool is_out(std::size_t side) const {
        for (std::size_t node = 2; node < nodes_.size(); ++node) {
            if (at(node) == side && at(node / 2) && at(node / 2) != side) {
                return true;
            }
        }
        return false;
    }

    /// The sides that are at that node, or can still get there, as the leaves have them.
    std::vector<std::size_t> still_in(std::size_t node) const {
        if (const std::optional<std::size_t> side = at(node)) {
            return {*side};
        }
        std::vector<std::size_t> sides;
        if (node < leaves()) {
            sides = still_in(2 * node);
            std::ranges::copy(still_in((2 * node) + 1), std::back_inserter(sides));
        }
        return sides;
    }

    /// Those of whom a side will meet one next. There are none once it is out, or has won.
    std::vector<std::size_t> next_rivals(std::size_t side) const {
        const auto furthest = static_cast<std::size_t>(std::ranges::find(nodes_, side) - nodes_.begin());
        return furthest == 1 || is_out(side) ? std::vector<std::size_t>() : still_in(furthest ^ 1U);
    }

    /// The match to play next: each round of the tournament is finished before the one after it.
    std::optional<std::size_t> next_match() const {
        for (std::size_t first = leaves() / 2; first > 0; first /= 2) {
            for (std::size_t node = first; node < 2 * first; ++node) {
                if (!at(node)) {
                    return node;
                }
            }
        }
        return std::nullopt;
    }
    /// `second` says which of the match's two sides has won it.
    void decide(std::size_t node, bool second) { nodes_.at(node) = at((2 * node) + (second ? 1 : 0)); }

private:
    std::vector<std::optional<std::size_t>> nodes_;
};

} // namespace parlour::party
