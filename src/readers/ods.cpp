#include "workbook.hpp"

namespace parlour::sheet {
namespace {

bool is_called(pugi::xml_node node, std::string_view name) {
    return node.name() == name;
}

std::string words_in(pugi::xml_node node) {
    if (is_called(node, "s") || is_called(node, "tab") || is_called(node, "line-break")) {
        return is_called(node, "line-break") ? "\n" : " ";
    }
    std::string text = node.value();
    for (const pugi::xml_node child : node.children()) {
        text += words_in(child);
    }
    return text;
}

/// As it is shown. A comment's paragraphs are not the cell's own children.
std::string ods_text(pugi::xml_node cell) {
    std::string text;
    for (const pugi::xml_node paragraph : cell.children("p")) {
        text += (text.empty() ? "" : "\n") + words_in(paragraph);
    }
    return text.empty() ? cell.attribute("string-value").as_string(cell.attribute("value").value()) : text;
}

void read_ods_row(pugi::xml_node row, std::size_t& line, CellTaker& taker) {
    std::vector<std::pair<std::size_t, std::string>> filled;
    std::size_t column = 0;
    for (const pugi::xml_node cell : row.children()) {
        const std::size_t copies =
            cell.type() == pugi::node_element ? cell.attribute("number-columns-repeated").as_uint(1) : 0;
        const std::string text = ods_text(cell);
        for (std::size_t copy = 0; copy < copies && !text.empty(); ++copy) {
            taker.put(line, column + copy, text);
            filled.emplace_back(column + copy, text);
        }
        column += copies;
    }
    const std::size_t copies = row.attribute("number-rows-repeated").as_uint(1);
    for (std::size_t copy = 1; copy < copies && !filled.empty(); ++copy) {
        for (const auto& [place, text] : filled) {
            taker.put(line + copy, place, text);
        }
    }
    line += copies;
}

/// Rows may stand in groups.
void read_ods_rows(pugi::xml_node group, std::size_t& line, CellTaker& taker) {
    for (const pugi::xml_node child : group.children()) {
        if (is_called(child, "table-row")) {
            read_ods_row(child, line, taker);
        } else if (std::string_view(child.name()).starts_with("table-")) {
            read_ods_rows(child, line, taker);
        }
    }
}

} // namespace

void read_ods(Parts& parts, CellTaker& taker) {
    const pugi::xml_node spreadsheet = parts.open("content.xml").child("body").child("spreadsheet");
    if (!spreadsheet) {
        throw Refused(Workbook::unknown);
    }
    for (const pugi::xml_node table : spreadsheet.children("table")) {
        std::size_t line = 1;
        taker.begin_sheet(table.attribute("name").value());
        read_ods_rows(table, line, taker);
    }
}

} // namespace parlour::sheet
