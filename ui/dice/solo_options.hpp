#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// A record that names only its board may not be able to start on the usual squares.
Record with_pieces_placed(const SoloGame& game, Record record);

/// The options for the round after this table's. `start` is given that round.
OptionsSheet::Contents solo_options(App& app, const SoloGame& game, const party::SoloTable& table,
                                    const std::function<void(const Record&)>& start);

std::optional<TourStage> stage_of(const SoloGame& game, const party::PlayMode& mode);
/// Which stage, daily round or turn of a contest it is, and whether it is helped or a try-out.
QString heading_of(const SoloGame& game, const party::SoloTable& table);
/// What Space does now. `typing` is while the values of real dice are awaited.
QString next_step_of(const SoloGame& game, const party::SoloView& view, bool typing);
QString next_step_at(const SoloGame& game, const party::SoloTable& table, bool typing);
/// What the story card says, with whose turn or which stage it is before the first throw.
QString story_of(const SoloGame& game, const party::SoloTable& table);

} // namespace parlour::ui
