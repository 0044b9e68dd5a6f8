#include "games/quadropus/matrix_game.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace parlour::quadropus {
namespace {

constexpr double negligible = 1e-11;
constexpr double tolerance = 1e-9;
/// Makes every payoff positive, so that the linear programme is bounded.
constexpr double lift = 2;

/// Maximises the sum of y, subject to (game + lift) y <= 1 and y >= 0. Columns are labelled from 0, and rows
/// after them.
class Tableau {
public:
    explicit Tableau(const Matrix& game)
        : rows_(game.rows()), columns_(game.columns()), cells_(rows_ + 1, columns_ + 1),
          labels_(columns_ + rows_) {
        std::iota(labels_.begin(), labels_.end(), 0);
        for (std::size_t row = 0; row < rows_; ++row) {
            for (std::size_t column = 0; column < columns_; ++column) {
                cells_(row, column) = game(row, column) + lift;
                cells_(rows_, column) = -1;
            }
            cells_(row, columns_) = 1;
        }
    }

    /// Bland's rule, the lowest label first, which cannot cycle. Says whether there was a step to take.
    bool improve() {
        std::size_t column = columns_;
        for (std::size_t next = 0; next < columns_; ++next) {
            if (cells_(rows_, next) < -negligible &&
                (column == columns_ || labels_[next] < labels_[column])) {
                column = next;
            }
        }
        if (column != columns_) {
            pivot(tightest_row(column), column);
        }
        return column != columns_;
    }

    Solution solution() const {
        const double total = cells_(rows_, columns_);
        const auto share = [total](double weight) { return weight > negligible ? weight / total : 0; };
        Solution solution{(1 / total) - lift, Mix(rows_), Mix(columns_)};
        for (std::size_t column = 0; column < columns_; ++column) {
            if (labels_[column] >= columns_) {
                solution.rows[labels_[column] - columns_] = share(cells_(rows_, column));
            }
        }
        for (std::size_t row = 0; row < rows_; ++row) {
            if (labels_[columns_ + row] < columns_) {
                solution.columns[labels_[columns_ + row]] = share(cells_(row, columns_));
            }
        }
        return solution;
    }

private:
    std::size_t tightest_row(std::size_t column) const {
        std::size_t best = 0;
        double least = INFINITY;
        for (std::size_t row = 0; row < rows_; ++row) {
            const double ratio =
                cells_(row, column) > tolerance ? cells_(row, columns_) / cells_(row, column) : INFINITY;
            if (ratio < least - negligible ||
                (ratio < least + negligible && labels_[columns_ + row] < labels_[columns_ + best])) {
                least = ratio;
                best = row;
            }
        }
        return best;
    }

    void pivot(std::size_t pivot_row, std::size_t pivot_column) {
        const double scale = 1 / std::exchange(cells_(pivot_row, pivot_column), 1);
        for (std::size_t column = 0; column <= columns_; ++column) {
            cells_(pivot_row, column) *= scale;
        }
        for (std::size_t row = 0; row <= rows_; ++row) {
            const double factor = row == pivot_row ? 0 : std::exchange(cells_(row, pivot_column), 0);
            for (std::size_t column = 0; factor != 0 && column <= columns_; ++column) {
                cells_(row, column) -= factor * cells_(pivot_row, column);
            }
        }
        std::swap(labels_[pivot_column], labels_[columns_ + pivot_row]);
    }

    std::size_t rows_;
    std::size_t columns_;
    Matrix cells_;
    std::vector<std::size_t> labels_;
};

bool is_distribution(const Mix& mix) {
    return std::ranges::min(mix) >= 0 &&
           std::abs(std::accumulate(mix.begin(), mix.end(), 0.0) - 1) < tolerance;
}

} // namespace

std::vector<double> Matrix::row_gains(const Mix& mix) const {
    std::vector<double> gains(rows_);
    for (std::size_t row = 0; row < rows_; ++row) {
        gains[row] = std::inner_product(mix.begin(), mix.end(), &cells_[row * columns_], 0.0);
    }
    return gains;
}

double Matrix::column_loss(const Mix& mix, std::size_t column) const {
    double loss = 0;
    for (std::size_t row = 0; row < rows_; ++row) {
        loss += (*this)(row, column) * mix[row];
    }
    return loss;
}

Solution solve(const Matrix& game) {
    Tableau tableau(game);
    while (tableau.improve()) {
    }
    Solution solution = tableau.solution();
    certify(game, solution);
    return solution;
}

void certify(const Matrix& game, const Solution& solution) {
    bool sound = is_distribution(solution.rows) && is_distribution(solution.columns) &&
                 std::ranges::max(game.row_gains(solution.columns)) < solution.value + tolerance;
    for (std::size_t column = 0; column < game.columns(); ++column) {
        sound = sound && game.column_loss(solution.rows, column) > solution.value - tolerance;
    }
    if (!sound) {
        throw std::logic_error("a matrix game's solution failed its check");
    }
}

} // namespace parlour::quadropus
