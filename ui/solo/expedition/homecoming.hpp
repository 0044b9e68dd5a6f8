#pragma once

#include "party/expedition/reckoning.hpp"
#include "ui/solo/expedition/expedition_words.hpp"

/// What the end of an expedition shows.
namespace parlour::ui {

QString homecoming_headline(const party::Expedition& expedition);
/// The score, the luck, and each pick beside the two that were passed over. Until there is a reckoning, its
/// figures are dots.
Box homecoming(const SoloGame& game, const party::ExpeditionTable& table, party::Party& party,
               const std::optional<party::Reckoning>& reckoning);

} // namespace parlour::ui
