#pragma once

#include "ui/dice/ways.hpp"

namespace parlour::ui {

WayLook expedition_look();
MenuShortcut expedition_shortcut(PartyScreen& menu, const SoloGame& game);
/// Empty for a category that is no expedition's.
QString expedition_best_words(const std::string& category, int merit);

} // namespace parlour::ui
