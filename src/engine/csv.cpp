#include "engine/csv.hpp"

#include "engine/encoding.hpp"
#include "engine/fault.hpp"
#include "engine/text.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

namespace parlour::csv {
namespace {

/// The header has to start this near the top.
constexpr std::size_t preamble_bytes = 65'536;

/// Adds or removes one apostrophe wherever a formula could start. That includes after any separator, because
/// a spreadsheet set up for another one splits a cell there.
std::string with_guards(std::string_view cell, bool add) {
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
        at_start = letter == ';' || letter == '\t' || letter == '\n' || letter == '\r' ||
                   (at_start && (letter == ' ' || letter == '"'));
    }
    return text;
}

std::string tidy_cell(std::string_view cell) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (cell = trimmed(cell); cell.starts_with(no_break_space) || cell.ends_with(no_break_space);) {
        cell = trimmed(cell.substr(cell.starts_with(no_break_space) ? 2 : 0, cell.size() - 2));
    }
    return with_guards(cell, false);
}

struct Pending {
    Row row;
    bool ended = false;
};

void take_cell(void* cell, std::size_t size, void* pending) {
    if (Row& row = static_cast<Pending*>(pending)->row; row.size() <= most_columns) {
        row.push_back(size == 0 ? std::string() : tidy_cell({static_cast<const char*>(cell), size}));
    }
}

void end_row(int /*terminator*/, void* pending) {
    static_cast<Pending*>(pending)->ended = true;
}

/// Calls `take` for each row that is not empty, until it gives false. `text` ends with a line end. Gives
/// the line of a row whose quote is never closed, or 0.
int each_row(std::string_view text, char separator, const std::function<bool(const Row&, int)>& take) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, preamble_bytes);
    Pending pending;
    int first_line = 1;
    int line = 1;
    // A line at a time, so that lines can be counted and no exception passes through C.
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const std::string_view piece = text.substr(0, end + 1);
        csv_parse(&parser, piece.data(), piece.size(), take_cell, end_row, &pending);
        text.remove_prefix(piece.size());
        ++line;
        if (pending.row.size() > most_columns) {
            throw Fault("line " + std::to_string(first_line), "more than the limit of 20,000 columns");
        }
        if (std::exchange(pending.ended, false)) {
            if (!std::ranges::all_of(pending.row, &std::string::empty) && !take(pending.row, first_line)) {
                return 0;
            }
            pending.row.clear();
            first_line = line;
        }
    }
    return first_line == line ? 0 : first_line;
}

/// The one that a first line of "sep=" names, and then the usual ones.
std::string separators_for(std::string_view text) {
    const std::string start = lowered(text.substr(text.starts_with('"') ? 1 : 0, 5));
    return (start.starts_with("sep=") && start.size() == 5 ? start.substr(4) : "") + ",;\t";
}

} // namespace

void refuse_workbook(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw Fault("", "this looks like a spreadsheet's own format (.xlsx, .xls or .ods); save it as CSV");
    }
}

bool read(std::string_view bytes, const RowTest& is_header,
          const std::function<void(const Row&, int)>& take) {
    const std::string text = decoded_text(bytes) + '\n';
    for (const char separator : separators_for(text)) {
        int header_line = 0;
        each_row(std::string_view(text).substr(0, preamble_bytes), separator, [&](const Row& row, int line) {
            header_line = is_header(row) ? line : 0;
            return header_line == 0;
        });
        if (header_line == 0) {
            continue;
        }
        const int unclosed = each_row(text, separator, [&](const Row& row, int line) {
            if (line >= header_line) {
                take(row, line);
            }
            return true;
        });
        if (unclosed != 0) {
            throw Fault("line " + std::to_string(unclosed), "a quote is opened here and never closed");
        }
        return true;
    }
    return false;
}

std::string write(const std::vector<Row>& rows) {
    std::string text = "\xEF\xBB\xBF";
    for (const Row& row : rows) {
        for (const std::string& cell : row) {
            const std::string guarded = with_guards(cell, true);
            std::string quoted(csv_write(nullptr, 0, guarded.data(), guarded.size()), '\0');
            csv_write(quoted.data(), quoted.size(), guarded.data(), guarded.size());
            text += (&cell == row.data() ? "" : ",") + quoted;
        }
        text += "\r\n";
    }
    return text;
}

} // namespace parlour::csv
