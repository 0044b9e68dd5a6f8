#include "engine/workbook.hpp"

#include "engine/csv.hpp"
#include "engine/encoding.hpp"
#include "engine/fault.hpp"
#include "engine/readers.hpp"
#include "engine/text.hpp"

namespace parlour::sheet {
namespace {

constexpr std::string_view zip_mark = "PK\x03\x04";

Cause cause_of(Workbook::Verdict verdict) {
    switch (verdict) {
    case Workbook::damaged: return Cause::of("this workbook is damaged, or has a password");
    case Workbook::too_large: return Cause::of("unpacked, this is larger than the limit of 64 MB");
    case Workbook::too_many_cells: return csv::too_many_cells();
    default:
        return Cause::of(
            "Parlour cannot read this kind of file; save it as .xlsx, .ods or CSV, with no password");
    }
}

} // namespace

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with(zip_mark) || bytes.starts_with("\xD0\xCF\x11\xE0");
}

Rows first_sheet(std::string_view bytes, Warnings& warnings) {
    Workbook book =
        bytes.starts_with(zip_mark) ? readers().read_workbook(bytes) : Workbook{Workbook::unknown};
    if (book.verdict != Workbook::read) {
        throw Fault(cause_of(book.verdict));
    }
    if (book.sheets.empty()) {
        return {};
    }
    for (const Workbook::Sheet& other : std::span(book.sheets).subspan(1)) {
        warnings.push_back(Cause::of("the sheet %1 is left out, as only the first is read")
                               .with(in_quotes(sound_utf8(other.name))));
    }
    Rows rows = std::move(book.sheets.front().rows);
    for (Row& row : rows) {
        for (std::string& cell : row.cells) {
            cell = sound_utf8(well_trimmed(cell));
        }
    }
    std::erase_if(rows, [](const Row& row) { return row.filled() == 0; });
    return rows;
}

} // namespace parlour::sheet
