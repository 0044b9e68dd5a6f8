#pragma once

#include "dice/expedition/expedition.hpp"
#include "dice/table/debrief.hpp"
#include "ui/dice/solo_game.hpp"

/// What the card at the end of a round holds.
namespace parlour::ui {

/// The result, how it compares, and the next goal.
Box round_summary(const Ending& ending, const party::SoloView& view, const party::Debrief& debrief);

/// The result of an expedition's round, and what it pays or costs.
Box room_summary(const Ending& ending, const party::SoloView& view, const party::Expedition& expedition);

/// A daily round's grade, and a button that copies the result as text.
Box daily_summary(const SoloGame& game, const party::SoloTable& table, const party::Debrief& debrief);

} // namespace parlour::ui
