#include "games/soqquadro/card_list.hpp"

#include "engine/csv.hpp"
#include "engine/text.hpp"
#include "engine/workbook.hpp"
#include "games/soqquadro/row_reader.hpp"

namespace parlour::soqquadro {
namespace {

/// The one that a first line of "sep=" names.
std::optional<char> named_separator(std::string_view text) {
    const std::string start = lowered(text.substr(text.starts_with('"') ? 1 : 0, 5));
    return start.starts_with("sep=") && start.size() == 5 && start[4] > 0 ? std::optional(start[4])
                                                                          : std::nullopt;
}

bool is_in_prose(char separator) {
    return separator != '\t' && separator != csv::no_separator;
}

std::string only_cell(const sheet::Row& row) {
    return std::ranges::max(row.cells, {}, &std::string::size);
}

} // namespace

CardList::CardList(std::string_view bytes, const Encoding* given) : is_workbook_(sheet::is_workbook(bytes)) {
    if (is_workbook_) {
        rows_ = sheet::first_sheet(bytes, on_opening_);
        shape_ = shape_of(rows_, false);
    } else {
        const Decoded decoded = decode(bytes, given);
        encoding_ = decoded.encoding;
        split(decoded.text);
    }
    shape_.kind == ListShape::lines ? take_as_lines() : take_title();
}

void CardList::split(const std::string& whole) {
    const std::optional<char> named = named_separator(whole);
    // Its line stays, empty, so that the others keep their numbers.
    const std::string text = named ? whole.substr(std::min(whole.find('\n'), whole.size())) : whole;
    const std::string start =
        text.substr(0, text.size() > 65'536 ? text.rfind('\n', 65'536) + 1 : text.size());
    char best = csv::no_separator;
    ListShape::Kind best_kind = ListShape::lines;
    for (const char separator : {named.value_or('\t'), '\t', ';', ',', '|', csv::no_separator}) {
        const sheet::Rows rows = csv::read(start, separator);
        const ListShape shape = shape_of(rows, is_in_prose(separator));
        // A spreadsheet pads one column with separators, if another has ever been used.
        const bool is_padded = rows.size() > 1 && std::ranges::all_of(rows, [](const sheet::Row& row) {
                                   return row.cells.size() > 1 && row.filled() == 1;
                               });
        if (shape.kind > best_kind || (is_padded && best_kind == ListShape::lines)) {
            best = separator;
            best_kind = shape.kind;
        }
    }
    rows_ = csv::read(text, best);
    shape_ = shape_of(rows_, is_in_prose(best));
}

void CardList::take_as_lines() {
    std::span<const sheet::Row> lines = rows_;
    if (lines.size() > 1 && is_marked_title(lines.front())) {
        shape_.first_row = 1;
        take_title();
        lines = lines.subspan(1);
    }
    sheet::Rows things;
    for (const sheet::Row& row : lines) {
        std::vector<std::string> cells = row.cells;
        if (lines.size() == 1 && row.filled() == 1) {
            std::string line = with_plain_commas(only_cell(row));
            std::ranges::replace(line, '\t', ',');
            cells.clear();
            for (const sheet::Row& part : csv::read(line, ',')) {
                cells.insert(cells.end(), part.cells.begin(), part.cells.end());
            }
        }
        for (const std::string& cell : cells) {
            if (const std::string_view thing = without_bullet(cell); !thing.empty()) {
                things.push_back({row.line, {std::string(thing)}});
            }
        }
        refuse_beyond_most_cards(things.size() / 2, row.line);
    }
    rows_ = std::move(things);
    shape_ = {ListShape::lines, {{.heading = {}, .role = Role::thing}}};
}

void CardList::take_title() {
    const std::size_t above = shape_.first_row - (shape_.has_headings ? 1 : 0);
    for (const sheet::Row& row : std::span(rows_).first(above)) {
        if (&row == rows_.data() && row.filled() == 1) {
            name_ = only_cell(row).starts_with("```") ? "" : only_cell(row);
            name_.erase(0, name_.find_first_not_of("# "));
            name_ = well_trimmed(name_.substr(0, name_.find_last_not_of(": ") + 1));
        } else {
            on_opening_.push_back(
                Cause::of("line %1 is left out, as it is above the headings").with(row.line));
        }
    }
}

std::string CardList::sample_of(std::size_t column) const {
    for (const sheet::Row& row : body()) {
        if (!row.at(column).empty()) {
            return row.at(column);
        }
    }
    return {};
}

void CardList::assign(std::size_t column, Role role) {
    shape_.columns.at(column).role = role;
    shape_.kind = ListShape::headed;
    is_assigned_ = true;
}

void CardList::tell_of_columns(Warnings& warnings) const {
    const sheet::Row* headings = shape_.has_headings ? &rows_[shape_.first_row - 1] : nullptr;
    if (headings != nullptr && headings->filled() == 1) {
        warnings.push_back(Cause::of("%1 is taken for a heading").with(in_quotes(only_cell(*headings))));
    }
    bool has_level = false;
    for (std::size_t index = 0; index < shape_.columns.size(); ++index) {
        const Column& column = shape_.columns[index];
        const bool is_past_headings = headings != nullptr && !is_workbook_ && index >= headings->cells.size();
        if (column.role == Role::left_out && !column.heading.empty()) {
            warnings.push_back(Cause::of("the column %1 is ignored").with(in_quotes(column.heading)));
        } else if (column.role == Role::left_out && !is_past_headings && !sample_of(index).empty()) {
            warnings.push_back(Cause::of("column %1 has no heading, and is ignored").with(index + 1));
        } else if (column.role == Role::level && std::exchange(has_level, true)) {
            warnings.push_back(
                Cause::of("column %1 is ignored, as an earlier one has the levels").with(index + 1));
        } else if (column.role == Role::thing && shape_.kind == ListShape::guessed) {
            warnings.push_back(Cause::of("column %1 is taken for the things to find").with(index + 1));
        } else if (column.role == Role::level && shape_.kind == ListShape::guessed &&
                   !heading_of(column.heading)) {
            warnings.push_back(Cause::of("column %1 is taken for their levels").with(index + 1));
        }
    }
}

Cards CardList::cards(Warnings& warnings) const {
    warnings.insert(warnings.end(), on_opening_.begin(), on_opening_.end());
    tell_of_columns(warnings);
    // In text, a cell past the headings comes of a separator that was meant as punctuation.
    std::size_t width = shape_.has_headings && !is_workbook_ ? rows_[shape_.first_row - 1].cells.size()
                                                             : shape_.columns.size();
    for (std::size_t index = width; index < shape_.columns.size(); ++index) {
        width = shape_.columns[index].role == Role::left_out ? width : index + 1;
    }
    RowReader reader(shape_, body(), width, warnings);
    std::ranges::for_each(body(), [&](const sheet::Row& row) { reader.read(row); });
    return reader.take_cards();
}

Json deck_from_list(std::string_view bytes, const Encoding* given, Warnings& warnings) {
    const CardList list(bytes, given);
    const std::size_t told = warnings.size();
    const Cards cards = list.cards(warnings);
    if (cards.empty() && list.columns().size() < 2) {
        throw Fault(warnings.size() > told ? warnings.back() : Cause::of("there is nothing in it"));
    }
    return {{"kind", "deck"}, {"name", list.name()}, {"cards", write_cards(cards)}};
}

} // namespace parlour::soqquadro
