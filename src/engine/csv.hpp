#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Tables as spreadsheets save them.
namespace parlour::csv {

using Row = std::vector<std::string>;
using RowTest = std::function<bool(const Row&)>;

inline constexpr std::size_t most_columns = 20'000;

/// Throws a Fault for a spreadsheet's own format.
void refuse_workbook(std::string_view bytes);

/// Hands over the header and each later row that is not empty, trimmed, with the line that it starts on.
/// The separator is the one under which a row near the top passes `is_header`; with none, it gives false.
bool read(std::string_view bytes, const RowTest& is_header,
          const std::function<void(const Row&, int line)>& take);

/// UTF-8 that spreadsheets recognise. An apostrophe keeps a cell from being a formula; read() removes it.
std::string write(const std::vector<Row>& rows, char separator);

} // namespace parlour::csv
