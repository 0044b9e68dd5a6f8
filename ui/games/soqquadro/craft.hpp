#pragma once

#include "ui/table/craft.hpp"

namespace parlour::ui::soqquadro {

/// Making and printing decks.
Craft craft();

} // namespace parlour::ui::soqquadro
