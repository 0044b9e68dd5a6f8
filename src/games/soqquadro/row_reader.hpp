#pragma once

#include "games/soqquadro/list_shape.hpp"
#include "games/soqquadro/list_words.hpp"

namespace parlour::soqquadro {

/// Throws a Fault at that line.
void refuse_beyond_most_cards(std::size_t count, int line);

/// Makes cards of a list's rows, and says what it leaves out.
class RowReader {
public:
    /// A row with anything past `width` cells makes no sense.
    RowReader(const ListShape& shape, std::span<const sheet::Row> rows, std::size_t width,
              Warnings& warnings);

    void read(const sheet::Row& row);
    Cards take_cards() { return std::move(cards_); }

private:
    /// In the order of their headings' numbers.
    std::vector<std::size_t> columns_with(Role role) const;
    std::optional<Cause> flaw_of(const sheet::Row& row) const;
    Deck deck_in(const sheet::Row& row);
    void add(Card card, int line);
    void leave_out(int line, const Cause& why);

    const ListShape& shape_;
    std::size_t width_;
    Warnings& warnings_;
    std::ptrdiff_t card_columns_;
    std::vector<std::size_t> levels_ = columns_with(Role::level);
    std::vector<std::size_t> things_ = columns_with(Role::thing);
    std::vector<std::size_t> second_features_ = columns_with(Role::second_feature);
    std::vector<std::size_t> examples_ = columns_with(Role::example);
    Scale scale_;
    Cards cards_;
    std::size_t rows_read_ = 0;
};

} // namespace parlour::soqquadro
