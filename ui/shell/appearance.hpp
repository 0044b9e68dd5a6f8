#pragma once

#include "party/preferences.hpp"

#include <QStringList>

namespace parlour::ui {

/// "en", and the code of each translation that is compiled in.
QStringList languages();

/// Puts the theme, the text size and the language into effect for the screens that are made next.
void apply_appearance(const party::Preferences& preferences);

} // namespace parlour::ui
