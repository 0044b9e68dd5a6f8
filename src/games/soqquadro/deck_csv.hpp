#pragma once

#include "games/soqquadro/cards.hpp"

namespace parlour::soqquadro {

/// Without pictures.

std::string deck_as_csv(const Cards& cards, char separator);

} // namespace parlour::soqquadro
