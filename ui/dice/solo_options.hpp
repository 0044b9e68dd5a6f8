#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// The number of Tactics tokens, and what else they buy.
Option tokens_option();
Option tricks_option();

/// The options for the round after this table's.
OptionsSheet::Contents solo_options(App& app, const SoloGame& game, const dice::SoloTable& table);

} // namespace parlour::ui
