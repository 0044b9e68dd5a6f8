#pragma once

#include "ui/dice/expedition/expedition_words.hpp"

/// What the end of an expedition shows.
namespace parlour::ui {

QString summary_headline(const dice::Expedition& expedition);
/// The score, the luck, and each pick beside the two that were passed over. Until there is a reckoning, its
/// figures are dots.
Box expedition_summary(const SoloGame& game, const dice::SoloView& view, party::Party& party);

} // namespace parlour::ui
