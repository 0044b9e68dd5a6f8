#pragma once

#include <cstddef>
#include <vector>

namespace parlour::quadropus {

/// A probability for each choice.
using Mix = std::vector<double>;

/// A zero-sum game: what the player who picks the row gains from the one who picks the column.
class Matrix {
public:
    Matrix(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), cells_(rows * columns) {}

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    double& operator()(std::size_t row, std::size_t column) { return cells_[(row * columns_) + column]; }
    double operator()(std::size_t row, std::size_t column) const { return cells_[(row * columns_) + column]; }

    /// What each row gains against a mix of columns.
    std::vector<double> row_gains(const Mix& mix) const;
    /// What a mix of rows gains against a column.
    double column_loss(const Mix& mix, std::size_t column) const;

private:
    std::size_t rows_;
    std::size_t columns_;
    std::vector<double> cells_;
};

struct Solution {
    double value;
    Mix rows;
    Mix columns;
};

/// Optimal mixes for payoffs between -1 and 1, by the simplex method. Every answer is certified.
Solution solve(const Matrix& game);

/// Throws std::logic_error unless neither player can gain 1e-9 by leaving their mix.
void certify(const Matrix& game, const Solution& solution);

} // namespace parlour::quadropus
