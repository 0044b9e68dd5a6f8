#pragma once

#include "engine/sheet.hpp"

#include <cstdint>
#include <span>

namespace parlour::soqquadro {

/// What a column's cells are. Each of the last three is a card of that deck.
enum class Role : std::uint8_t { left_out, thing, second_feature, level, example, easy, medium, hard };

struct Column {
    std::string heading;
    Role role = Role::left_out;
    /// Features and examples go by the numbers in their headings.
    int number = 0;
};

/// How the rows of somebody's list are to be read.
struct ListShape {
    /// The weakest reading first.
    enum Kind : std::uint8_t {
        lines,
        /// A table, with no heading that says which column has the things.
        guessed,
        /// Every cell is a card.
        grid,
        headed,
        /// Parlour's own table, in which a row that makes no sense is a fault.
        own,
    };

    Kind kind = lines;
    /// Empty for lines.
    std::vector<Column> columns = {};
    /// The index of the first row that may be a card. Headings are in the one before.
    std::size_t first_row = 0;
    bool has_headings = false;
};

/// Whether a first row is only the list's name: it ends in a colon, or starts with #.
bool is_marked_title(const sheet::Row& row);

/// If cells were split at something that prose has too, such as commas, they must `prove` to be a table.
/// Throws a Fault for a table of Parlour's own that has a heading twice.
ListShape shape_of(std::span<const sheet::Row> rows, bool prove);

} // namespace parlour::soqquadro
