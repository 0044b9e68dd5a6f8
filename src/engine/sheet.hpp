#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

/// Cells of text, from a CSV file or a workbook.
namespace parlour::sheet {

inline constexpr std::size_t most_columns = 20'000;
inline constexpr std::size_t most_cells = 2'000'000;
inline constexpr std::size_t most_unpacked_bytes = std::size_t{64} * 1024 * 1024;

struct Row {
    /// On which it starts, from 1.
    int line = 0;
    std::vector<std::string> cells = {};
    /// A cell of it starts with a quote that is never closed, and is taken as it stands.
    bool has_open_quote = false;

    const std::string& at(std::size_t column) const {
        static const std::string nothing;
        return column < cells.size() ? cells[column] : nothing;
    }
    std::size_t filled() const {
        return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string()));
    }
};
/// None is empty.
using Rows = std::vector<Row>;

struct Workbook {
    enum Verdict : std::uint8_t { read, unknown, damaged, too_large, too_many_cells };
    struct Sheet {
        std::string name;
        Rows rows = {};
    };

    Verdict verdict = read;
    /// Those that have anything on them. Hidden ones come last.
    std::vector<Sheet> sheets = {};
};

} // namespace parlour::sheet
