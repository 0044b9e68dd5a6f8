#pragma once

#include "party/preferences.hpp"

namespace parlour::ui {

/// Sets the theme, the size of text and the language. Screens that exist must then be made anew.
void apply_appearance(const party::Preferences& preferences);

} // namespace parlour::ui
