#pragma once

#include "dice/table/debrief.hpp"
#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// The card at the end of an ordinary round: the result, how it compares, and the next goal.
Box round_summary(const SoloGame& game, const dice::SoloView& view, party::Party& party);

// The parts that other ways to play make theirs of.
/// The picture, the headline and the detail.
Box ending_lines(const SoloGame& game, const dice::SoloView& view);
Box figure_tile(const QString& picture, const QString& figure, const QString& meaning, bool lit);
Box figure_tiles(const dice::SoloView& view, const dice::Debrief& debrief);
Box praise_line(const dice::SoloView& view, const dice::Debrief& debrief);
Box goal_line(const QString& words);

} // namespace parlour::ui
