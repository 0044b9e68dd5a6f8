#pragma once

#include "games/soqquadro/cards.hpp"

namespace parlour::soqquadro {

/// The deck file that a spreadsheet stands for, or nothing if it has no header. A Fault names the line.
/// There is a warning for each column that is ignored.
std::optional<Json> deck_from_sheet(std::string_view bytes, Warnings& warnings);

std::string deck_as_csv(const Cards& cards, char separator);

} // namespace parlour::soqquadro
