#pragma once

#include "ui/dice/ways.hpp"

namespace parlour::ui {

WayLook tour_look();
MenuShortcut tour_shortcut(PartyScreen& menu, const SoloGame& game);
QString stage_picture(std::string_view game, int stage);

} // namespace parlour::ui
