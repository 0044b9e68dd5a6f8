#pragma once

#include "engine/sheet.hpp"

#include "engine/cause.hpp"
#include <string_view>

/// Tables as spreadsheets save them.
namespace parlour::csv {

/// It leaves each line whole.
inline constexpr char no_separator = '\x1F';

/// With cells trimmed. The text has "\n" line ends. Throws a Fault past the limits on columns and cells.
sheet::Rows read(std::string text, char separator);

Cause too_many_cells();

/// UTF-8 that spreadsheets recognise. An apostrophe keeps a cell from being a formula; read() removes it.
std::string write(const std::vector<std::vector<std::string>>& rows, char separator);

} // namespace parlour::csv
