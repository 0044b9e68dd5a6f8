#pragma once

#include "ui/dice/expedition/expedition_words.hpp"
#include "ui/kit/motion.hpp"

/// What the end of a room shows, and the end of an expedition.
namespace parlour::ui {

QString summary_headline(const dice::Expedition& expedition);
Box room_summary(const SoloGame& game, const dice::SoloView& view, Speed speed);
/// `choices` is laid out with the rest, to be written when the solver has judged them.
Box expedition_summary(const SoloGame& game, const dice::SoloView& view, App& app, Label* choices);

} // namespace parlour::ui
