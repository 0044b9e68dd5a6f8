#include "workbook.hpp"

#include <boost/algorithm/string/erase.hpp>

namespace parlour::sheet {
namespace {

/// Without the readings that Japanese text has beside it.
std::string rich_text(pugi::xml_node string) {
    std::string text = string.child_value("t");
    for (const pugi::xml_node run : string.children("r")) {
        text += run.child_value("t");
    }
    return boost::erase_all_copy(text, "_x000D_");
}

std::string xlsx_text(pugi::xml_node cell, const std::vector<std::string>& shared) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = cell.child("v").text();
    if (type == "s") {
        return value.as_ullong(shared.size()) < shared.size() ? shared[value.as_ullong()] : "";
    }
    if (type == "b") {
        return value.as_bool() ? "TRUE" : "FALSE";
    }
    return type == "inlineStr" ? rich_text(cell.child("is")) : value.get();
}

/// "C7" is in column 2. A cell with no address follows the one before.
std::size_t column_of(std::string_view address, std::size_t following) {
    std::size_t number = 0;
    for (const char letter : address.substr(0, 4)) {
        if (letter >= 'A' && letter <= 'Z') {
            number = (number * 26) + static_cast<std::size_t>(letter - 'A' + 1);
        }
    }
    return number == 0 ? following : number - 1;
}

void read_worksheet(pugi::xml_node worksheet, const std::vector<std::string>& shared, CellTaker& taker) {
    std::size_t line = 0;
    for (const pugi::xml_node row : worksheet.child("sheetData").children("row")) {
        line = row.attribute("r").as_ullong(line + 1);
        std::size_t column = 0;
        for (const pugi::xml_node cell : row.children("c")) {
            column = column_of(cell.attribute("r").value(), column);
            taker.put(line, column++, xlsx_text(cell, shared));
        }
    }
}

} // namespace

void read_xlsx(Parts& parts, CellTaker& taker) {
    std::map<std::string, std::string> paths;
    std::vector<std::string> shared;
    for (const pugi::xml_node link : parts.open("xl/_rels/workbook.xml.rels").children("Relationship")) {
        const std::string target = link.attribute("Target").value();
        const std::string& path = paths[link.attribute("Id").value()] =
            target.starts_with('/') ? target.substr(1) : "xl/" + target;
        if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) {
            for (const pugi::xml_node string : parts.open(path).children("si")) {
                shared.push_back(rich_text(string));
            }
        }
    }
    const pugi::xml_node sheets = parts.open("xl/workbook.xml").child("sheets");
    for (const bool visible : {true, false}) {
        for (const pugi::xml_node one : sheets.children("sheet")) {
            if ((std::string_view(one.attribute("state").as_string("visible")) == "visible") == visible) {
                taker.begin_sheet(one.attribute("name").value());
                read_worksheet(parts.open(paths[one.attribute("id").value()]), shared, taker);
            }
        }
    }
}

} // namespace parlour::sheet
