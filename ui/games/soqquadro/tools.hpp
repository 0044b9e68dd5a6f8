#pragma once

#include "ui/workshop/tools.hpp"

namespace parlour::ui::soqquadro {

/// Making and printing decks.
WorkshopTools tools();

} // namespace parlour::ui::soqquadro
