#pragma once

#include "ui/dice/solo_game.hpp"

/// The solver's numbers in words.
namespace parlour::ui {

/// What a position is worth: "68.5%" or "14.5 turns".
QString worth(dice::Goal goal, double value);
/// The size of a difference in worth.
QString difference(dice::Goal goal, double amount);
/// For a round that was lost in spite of these decisions.
QString praise(const dice::Judgement& judgement);
QString days_running(int days);
QString too_large_for_odds();

} // namespace parlour::ui
