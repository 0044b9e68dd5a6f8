#pragma once

#include "dice/expedition/expedition_table.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/party/rulebook.hpp"

/// An expedition in words and pictures.
namespace parlour::ui {

inline const dice::Expedition& expedition_in(const dice::SoloView& view) {
    return *std::any_cast<const dice::ExpeditionView&>(view.detail).expedition;
}

Rule charm_card(const SoloGame& game, std::string_view charm);
/// An opponent's room has the opponent's name, picture and rule. Any other has no text.
Rule room_card(const SoloGame& game, const dice::Expedition& expedition, const dice::Room& room);
/// A round's whole board, as large as fits.
Artist chart_of(const SoloGame& game, const dice::Round& round);

QString points_words(int points);
/// "Level 2", or that it is the weekly one.
QString level_words(const dice::Expedition::Start& start);

RulePage tricks_page();
RulePage expedition_page(const SoloGame& game);
/// The next opponent, and the charms that are held.
RulePage bag_page(const SoloGame& game, const dice::Expedition& expedition);

} // namespace parlour::ui
