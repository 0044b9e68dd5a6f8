#pragma once

#include "dice/daily/daily.hpp"
#include "ui/dice/ways.hpp"

namespace parlour::ui {

dice::Date today(const App& app);
WayLook daily_look();
MenuShortcut daily_shortcut(App& app, const SoloGame& game);

} // namespace parlour::ui
