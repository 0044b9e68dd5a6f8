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

std::string tidy_cell(std::string_view cell, char separator) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (cell = trimmed(cell); cell.starts_with(no_break_space) || cell.ends_with(no_break_space);) {
        cell = trimmed(cell.substr(cell.starts_with(no_break_space) ? 2 : 0, cell.size() - 2));
    }
    return with_guards(cell, separator, false);
}

std::string in_csv_quotes(std::string_view cell) {
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

struct Mended {
    std::string text;
    /// The lines on which a quote is opened and never closed.
    std::vector<int> unclosed;
};

/// A cell that starts with a quote is a quoted one only if it ends where that quote closes. Any other, such
/// as
/// `"Happy" thing`, was typed so, and is quoted here. Left alone, it would swallow the rows below it.
Mended with_sound_quotes(std::string_view text, char separator) {
    constexpr std::size_t none = std::string_view::npos;
    const std::string ends{separator, '\n'};
    const std::string_view blanks = separator == '\t' ? " " : " \t";
    Mended mended;
    for (int line = 1; !text.empty();) {
        const std::size_t first = text.find_first_not_of(blanks);
        std::size_t end = text.find_first_of(ends);
        bool sound = true;
        if (text[first] == '"') {
            std::size_t close = text.find('"', first + 1);
            while (close != none && text[close + 1] == '"') {
                close = text.find('"', close + 2);
            }
            const std::size_t after = close == none ? none : text.find_first_not_of(blanks, close + 1);
            sound = after != none && ends.find(text[after]) != none;
            end = sound ? after : end;
            if (!sound && (close == none || text.substr(0, close).find('\n') != none)) {
                mended.unclosed.push_back(line);
            }
        }
        mended.text += sound ? std::string(text.substr(0, end)) : in_csv_quotes(text.substr(0, end));
        mended.text += text[end];
        line += static_cast<int>(std::ranges::count(text.substr(0, end + 1), '\n'));
        text.remove_prefix(end + 1);
    }
    return mended;
}

struct Pending {
    char separator;
    Row row;
    bool ended = false;
};

void take_cell(void* cell, std::size_t size, void* state) {
    if (Pending& pending = *static_cast<Pending*>(state); pending.row.size() <= most_columns) {
        pending.row.push_back(
            size == 0 ? std::string() : tidy_cell({static_cast<const char*>(cell), size}, pending.separator));
    }
}

void end_row(int /*terminator*/, void* pending) {
    static_cast<Pending*>(pending)->ended = true;
}

/// Calls `take` for each row that is not empty, until it gives false. `text` has sound quotes.
void each_row(std::string_view text, char separator, const std::function<bool(const Row&, int)>& take) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, preamble_bytes);
    Pending pending{separator};
    int first_line = 1;
    int line = 1;
    // A line at a time, so that lines can be counted and no exception passes through C.
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        const std::string_view piece = text.substr(0, end + 1);
        csv_parse(&parser, piece.data(), piece.size(), take_cell, end_row, &pending);
        text.remove_prefix(piece.size());
        ++line;
        if (pending.row.size() > most_columns) {
            throw Fault::at_line(first_line, Cause::of("more than the limit of 20,000 columns"));
        }
        if (std::exchange(pending.ended, false)) {
            if (!std::ranges::all_of(pending.row, &std::string::empty) && !take(pending.row, first_line)) {
                return;
            }
            pending.row.clear();
            first_line = line;
        }
    }
}

/// The one that a first line of "sep=" names, and then the usual ones.
std::string separators_for(std::string_view text) {
    const std::string start = lowered(text.substr(text.starts_with('"') ? 1 : 0, 5));
    return (start.starts_with("sep=") && start.size() == 5 ? start.substr(4) : "") + ",;\t";
}

} // namespace

void refuse_workbook(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw Fault(
            Cause::of("this looks like a spreadsheet's own format (.xlsx, .xls or .ods); save it as CSV"));
    }
}

bool read(std::string_view bytes, const RowTest& is_header,
          const std::function<void(const Row&, int)>& take) {
    const std::string text = decode(bytes).text + '\n';
    for (const char separator : separators_for(text)) {
        int header_line = 0;
        each_row(with_sound_quotes(text.substr(0, preamble_bytes) + '\n', separator).text, separator,
                 [&](const Row& row, int line) {
                     header_line = is_header(row) ? line : 0;
                     return header_line == 0;
                 });
        if (header_line == 0) {
            continue;
        }
        const Mended mended = with_sound_quotes(text, separator);
        if (const auto unclosed = std::ranges::lower_bound(mended.unclosed, header_line);
            unclosed != mended.unclosed.end()) {
            throw Fault::at_line(*unclosed, Cause::of("a quote is opened here and never closed"));
        }
        each_row(mended.text, separator, [&](const Row& row, int line) {
            if (line >= header_line) {
                take(row, line);
            }
            return true;
        });
        return true;
    }
    return false;
}

std::string write(const std::vector<Row>& rows, char separator) {
    std::string text = "\xEF\xBB\xBF";
    for (const Row& row : rows) {
        for (const std::string& cell : row) {
            text.append(&cell == row.data() ? 0 : 1, separator);
            text += in_csv_quotes(with_guards(cell, separator, true));
        }
        text += "\r\n";
    }
    return text;
}

} // namespace parlour::csv
