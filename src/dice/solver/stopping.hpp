#pragma once

#include "dice/solver/graph.hpp"

namespace parlour::dice {

/// Positions that can recur, at one count of tokens. Each has equally likely throws. A throw that stays
/// among them may be kept, or given up for a value that is already known; any other has a known value.
struct StoppingProblem {
    struct Edge {
        Node to;
        /// What spending a token is worth, or minus infinity with none left.
        double instead;
    };
    struct Row {
        /// The sum over all throws of what is known: the cost of the turn, and the throws that leave.
        double known;
        /// One past its last edge.
        std::size_t end;
    };

    std::size_t throws = 0;
    std::vector<Row> rows;
    std::vector<Edge> edges;

    std::span<const Edge> edges_of(std::size_t row) const {
        const std::size_t begin = row == 0 ? 0 : rows[row - 1].end;
        return std::span(edges).subspan(begin, rows[row].end - begin);
    }
};

/// Turns a guess at the rows' values into their values under best play.
void solve(const StoppingProblem& problem, std::vector<double>& values, const Budget& budget);

} // namespace parlour::dice
