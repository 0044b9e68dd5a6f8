#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// The number of Tactics tokens, and what else they buy.
Option tokens_option();
Option tricks_option();

/// The house rules of the round after this table's, codes, and the ways to its log and its dice.
OptionsSheet::Contents solo_options(PartyScreen& screen, const SoloGame& game,
                                    const host::Watch<dice::SoloTable>& table);

} // namespace parlour::ui
