#pragma once

#include "games/soqquadro/cards.hpp"

#include <optional>

namespace parlour::soqquadro {

/// The deck file that a spreadsheet stands for, or nothing if it has no header. A Fault names the line.
std::optional<Json> deck_from_csv(std::string_view bytes);
std::string deck_as_csv(const Cards& cards);

} // namespace parlour::soqquadro
