#pragma once

#include "engine/cause.hpp"
#include "engine/sheet.hpp"

namespace parlour::sheet {

/// Whether it starts as a spreadsheet's own file does.
bool is_workbook(std::string_view bytes);

/// The first sheet that has anything on it, with cells trimmed. There is a warning for
/// each other sheet. Throws a Fault.
Rows first_sheet(std::string_view bytes, Warnings& warnings);

} // namespace parlour::sheet
