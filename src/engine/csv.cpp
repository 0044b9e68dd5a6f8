#include "engine/csv.hpp"

#include "engine/fault.hpp"
#include "engine/text.hpp"

#include <csv.h>

#include <memory>
#include <optional>

namespace parlour::csv {
namespace {

/// Adds or removes one apostrophe wherever a formula could start. That includes after any separator, because
/// a spreadsheet set up for another one splits a cell there.
std::string with_guards(std::string_view cell, char separator, bool add) {
    std::string text;
    bool at_start = true;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const char letter = cell[at];
        const std::size_t sign = at_start ? cell.find_first_not_of('\'', at) : std::string_view::npos;
        const bool formula = sign != std::string_view::npos &&
                             std::string_view("=+-@").find(cell[sign]) != std::string_view::npos;
        if (formula && add) {
            text += '\'';
        }
        if (!formula || add || letter != '\'') {
            text += letter;
        }
        at_start = (letter == ',' && separator != ',') || letter == ';' || letter == '\t' || letter == '\n' ||
                   letter == '\r' || (at_start && (letter == ' ' || letter == '"'));
    }
    return text;
}

std::string in_csv_quotes(std::string_view cell) {
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

struct Cell {
    std::string text;
    /// In the file, with the separator or line end after it.
    std::size_t length = 0;
    bool has_open_quote = false;
};

/// The first of `text`, which ends with a line end. One that the library refuses, such as `"Happy" thing`,
/// was typed so, and is taken as it stands.
Cell first_cell(csv_parser& parser, std::string_view text, std::string_view ends) {
    using Taken = std::optional<std::string>;
    const auto take = [](void* cell, std::size_t size, void* taken) {
        *static_cast<Taken*>(taken) = size == 0 ? "" : std::string(static_cast<const char*>(cell), size);
    };
    const auto end_row = [](int /*terminator*/, void* taken) {
        *static_cast<Taken*>(taken) = static_cast<Taken*>(taken)->value_or("");
    };
    std::size_t length = 0;
    for (bool sound = true; sound && length < text.size();) {
        const std::size_t end = text.find_first_of(ends, length) + 1;
        Taken taken;
        length += csv_parse(&parser, text.data() + length, end - length, take, end_row, &taken);
        if (taken) {
            return {*taken, length};
        }
        sound = length == end;
    }
    csv_fini(&parser, nullptr, nullptr, nullptr);
    const std::size_t end = text.find_first_of(ends);
    return {std::string(text.substr(0, end)), end + 1,
            text.substr(0, length).find('\n') != std::string::npos};
}

} // namespace

sheet::Rows read(std::string text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 65'536);
    text += '\n';
    const std::string ends{separator, '\n'};
    sheet::Rows rows;
    sheet::Row row{1};
    int line = 1;
    std::size_t cells = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const Cell cell = first_cell(parser, rest, ends);
        const std::string_view read = rest.substr(0, cell.length);
        rest.remove_prefix(cell.length);
        line += static_cast<int>(std::ranges::count(read, '\n'));
        row.cells.push_back(with_guards(well_trimmed(cell.text), separator, false));
        row.has_open_quote = row.has_open_quote || cell.has_open_quote;
        if (row.cells.size() > sheet::most_columns || cells > sheet::most_cells) {
            throw Fault::at_line(row.line, too_many_cells());
        }
        if (read.back() == '\n') {
            if (row.filled() > 0) {
                cells += row.cells.size();
                rows.push_back(std::move(row));
            }
            row = {line};
        }
    }
    return rows;
}

Cause too_many_cells() {
    return Cause::of("more than the limit of 20,000 columns or 2 million cells");
}

std::string write(const std::vector<std::vector<std::string>>& rows, char separator) {
    std::string text(utf8_mark);
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            text.append(&cell == row.data() ? 0 : 1, separator);
            text += in_csv_quotes(with_guards(cell, separator, true));
        }
        text += "\r\n";
    }
    return text;
}

} // namespace parlour::csv
