#pragma once

#include "dice/expedition/expedition_table.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/party/rulebook.hpp"

/// An expedition in words and pictures.
namespace parlour::ui {

Rule charm_card(const SoloGame& game, std::string_view charm);
/// An opponent's room has the opponent's name, picture and rule. Any other has no text.
Rule room_card(const SoloGame& game, const party::Expedition& expedition, const party::Room& room);
/// A round's whole board, as large as fits.
Artist chart_of(const SoloGame& game, const party::SoloRound& round);

QString points_words(int points);
/// "Level 2", or that it is the weekly one.
QString level_words(const party::Expedition::Start& start);
/// What Space leads to, once the round in play is over.
QString way_on(const party::Expedition& expedition, bool won);

RulePage tricks_page();
RulePage expedition_page(const SoloGame& game);
/// The next opponent, and the charms that are held.
RulePage bag_page(const SoloGame& game, const party::Expedition& expedition);

/// Gives a hint, but asks first if that would cost the expedition its record.
void offer_hint(PartyScreen& screen, const party::SoloView& view, const Callback& give);

} // namespace parlour::ui
