#pragma once

#include "engine/encoding.hpp"
#include "games/soqquadro/cards.hpp"
#include "games/soqquadro/list_shape.hpp"

namespace parlour::soqquadro {

/// Somebody's list, table or workbook, as it is understood.
class CardList {
public:
    /// For text that is not Unicode, the encoding is guessed unless it is given. Throws a Fault.
    explicit CardList(std::string_view bytes, const Encoding* given = nullptr);

    /// From its title, if it has one.
    const std::string& name() const { return name_; }
    /// Null unless it is text that is not Unicode.
    const Encoding* encoding() const { return encoding_; }
    const std::vector<Column>& columns() const { return shape_.columns; }
    /// The first thing in that column, beneath its heading.
    std::string sample_of(std::size_t column) const;
    /// From here on nothing is a guess.
    void assign(std::size_t column, Role role);
    bool is_assigned() const { return is_assigned_; }

    /// Row by row, with a warning for all that is left out or assumed. Throws a Fault that names the line for
    /// more cards than a deck holds, and for a row of Parlour's own table that makes no sense.
    Cards cards(Warnings& warnings) const;

private:
    void split(const std::string& whole);
    /// Makes each of the things a row of its own.
    void take_as_lines();
    void take_title();
    std::span<const sheet::Row> body() const { return std::span(rows_).subspan(shape_.first_row); }
    void tell_of_columns(Warnings& warnings) const;

    sheet::Rows rows_;
    ListShape shape_;
    std::string name_;
    const Encoding* encoding_ = nullptr;
    bool is_workbook_ = false;
    bool is_assigned_ = false;
    Warnings on_opening_;
};

/// The deck file that it stands for.
Json deck_from_list(std::string_view bytes, const Encoding* given, Warnings& warnings);

} // namespace parlour::soqquadro
