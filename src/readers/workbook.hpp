#pragma once

#include "engine/sheet.hpp"

#include <pugixml.hpp>

#include <map>
#include <string_view>

namespace parlour::sheet {

/// An .xlsx or .ods file's cells, as text. A formula gives the value that was stored with it.
Workbook read_workbook(std::string_view bytes);

/// Ends the reading.
struct Refused : std::exception {
    explicit Refused(Workbook::Verdict why) : verdict(why) {}
    Workbook::Verdict verdict;
};

/// The XML files in a workbook's zip.
class Parts {
public:
    explicit Parts(std::string_view zip);
    bool has(const std::string& name) const { return texts_.contains(name); }
    /// Its root element. Names have lost their prefixes, which differ from writer to writer.
    pugi::xml_node open(const std::string& name);

private:
    std::map<std::string, std::string> texts_;
    std::map<std::string, pugi::xml_document> opened_;
};

/// Gathers cells, within the limits.
class CellTaker {
public:
    void begin_sheet(std::string name) { book_.sheets.push_back({std::move(name)}); }
    /// Rows count from 1 and columns from 0.
    void put(std::size_t row, std::size_t column, const std::string& text);
    Workbook finish();

private:
    Workbook book_;
    std::size_t cells_ = 0;
    std::size_t bytes_ = 0;
};

void read_xlsx(Parts& parts, CellTaker& taker);
void read_ods(Parts& parts, CellTaker& taker);

} // namespace parlour::sheet
