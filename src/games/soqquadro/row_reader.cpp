#include "games/soqquadro/row_reader.hpp"

#include "engine/text.hpp"
#include <boost/algorithm/string/replace.hpp>

namespace parlour::soqquadro {
namespace {

/// A quote that was left open can be closed by a later row's, and the rows between are then all one cell.
bool has_swallowed_a_card(std::string_view cell) {
    const std::size_t line = cell.find('\n');
    const std::size_t end = cell.find_first_of(",;\t", line);
    return end != std::string_view::npos && level_of(cell.substr(line, end - line)).value_or(Level()).deck;
}

/// As under the headings of a table in Markdown, or round it.
bool is_ruling(const sheet::Row& row) {
    return std::ranges::all_of(row.cells, [](const std::string& cell) {
        return cell.empty() || cell.starts_with("```") ||
               (cell.size() >= 3 && cell.find_first_not_of("-:=_") == std::string::npos);
    });
}

bool holds_cards(Role role) {
    return role == Role::thing || role >= Role::easy;
}

std::vector<std::string> cells_in(const sheet::Row& row, const std::vector<std::size_t>& columns) {
    std::vector<std::string> cells;
    for (const std::size_t column : columns) {
        if (!row.at(column).empty()) {
            cells.push_back(row.at(column));
        }
    }
    return cells;
}

} // namespace

void refuse_beyond_most_cards(std::size_t count, int line) {
    if (count > most_cards) {
        throw Fault::at_line(line, Cause::of("more than the limit of 10,000 cards"));
    }
}

RowReader::RowReader(const ListShape& shape, std::span<const sheet::Row> rows, std::size_t width,
                     Warnings& warnings)
    : shape_(shape), width_(width), warnings_(warnings),
      card_columns_(std::ranges::count_if(shape.columns, holds_cards, &Column::role)) {
    for (const sheet::Row& row : rows.first(std::min(rows.size(), 2 * most_cards))) {
        if (const std::optional<Level> level = levels_.empty() ? std::nullopt : level_of(row.at(levels_[0]));
            level && !cells_in(row, things_).empty()) {
            scale_.add(*level);
        }
    }
}

std::vector<std::size_t> RowReader::columns_with(Role role) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < shape_.columns.size(); ++index) {
        if (shape_.columns[index].role == role) {
            found.push_back(index);
        }
    }
    std::ranges::stable_sort(found, {}, [this](std::size_t index) { return shape_.columns[index].number; });
    return found;
}

std::optional<Cause> RowReader::flaw_of(const sheet::Row& row) const {
    if (shape_.kind == ListShape::own &&
        (row.has_open_quote || std::ranges::any_of(row.cells, has_swallowed_a_card))) {
        return Cause::of("a quote is opened here and never closed");
    }
    for (std::size_t index = width_; index < row.cells.size(); ++index) {
        if (!row.cells[index].empty()) {
            return Cause::of("%1 is under no heading; a cell with a separator in it needs quotes")
                .with(in_quotes(row.cells[index]));
        }
    }
    return std::nullopt;
}

Deck RowReader::deck_in(const sheet::Row& row) {
    if (levels_.empty() || row.at(levels_[0]).empty()) {
        return Deck::green;
    }
    const std::string& cell = row.at(levels_[0]);
    if (const std::optional<Level> level = level_of(cell)) {
        return scale_.deck_of(*level);
    }
    if (shape_.kind == ListShape::own) {
        throw Fault::at_line(
            row.line, Cause::of("expected %1, found %2").with(one_of(deck_names)).with(in_quotes(cell)));
    }
    warnings_.push_back(
        Cause::of("line %1 is taken for easy, as %2 is no level").with(row.line).with(in_quotes(cell)));
    return Deck::green;
}

void RowReader::leave_out(int line, const Cause& why) {
    warnings_.push_back(Cause::of("line %1 is left out: %2").with(line).with(why));
}

void RowReader::add(Card card, int line) {
    // A web page's spaces would keep a card's words on one line.
    for (std::string& feature : shape_.kind == ListShape::own ? std::span<std::string>() : card.features) {
        boost::replace_all(feature, "\u00A0", " ");
    }
    const auto is_too_long = [](const std::string& text) { return character_count(text) > longest_feature; };
    const auto too_long = [](const std::string& text) {
        return Cause::of("%1 has more than 200 characters").with(in_quotes(text));
    };
    if (const auto found = std::ranges::find_if(card.features, is_too_long); found != card.features.end()) {
        leave_out(line, too_long(*found));
        return;
    }
    if (card.features.size() > most_features) {
        leave_out(line, wrong_number_of_features(card.features.size()));
        return;
    }
    if (const auto found = std::ranges::find_if(card.examples, is_too_long); found != card.examples.end()) {
        warnings_.push_back(
            Cause::of("an example on line %1 is left out: %2").with(line).with(too_long(*found)));
        std::erase_if(card.examples, is_too_long);
    }
    cards_.push_back(std::move(card));
    refuse_beyond_most_cards(cards_.size(), line);
}

void RowReader::read(const sheet::Row& row) {
    // Rows that give no card must not make endless warnings.
    refuse_beyond_most_cards(++rows_read_ / 2, row.line);
    if (const std::optional<Cause> flaw = flaw_of(row)) {
        if (shape_.kind == ListShape::own) {
            throw Fault::at_line(row.line, *flaw);
        }
        leave_out(row.line, *flaw);
        return;
    }
    if (is_ruling(row)) {
        return;
    }
    bool any = false;
    for (std::size_t index = 0; index < shape_.columns.size(); ++index) {
        const Role role = shape_.columns[index].role;
        Card card;
        if (holds_cards(role) && !row.at(index).empty()) {
            card.features = {row.at(index)};
        }
        if (!things_.empty() && index == things_.front()) {
            std::ranges::copy(cells_in(row, second_features_), std::back_inserter(card.features));
            card.examples = cells_in(row, examples_);
        }
        if (card.features.empty()) {
            continue;
        }
        any = true;
        if (card_columns_ > 1 && is_free_square(card.features.front())) {
            warnings_.push_back(Cause::of("the free square on line %1 is left out").with(row.line));
            continue;
        }
        card.deck = role == Role::thing
                        ? deck_in(row)
                        : static_cast<Deck>(static_cast<int>(role) - static_cast<int>(Role::easy));
        add(std::move(card), row.line);
    }
    if (!any && card_columns_ > 0) {
        leave_out(row.line, Cause::of("it names nothing to find"));
    }
}

} // namespace parlour::soqquadro
