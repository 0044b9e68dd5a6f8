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
/// A room's picture, name and rule, which in an opponent's room are the opponent's.
Rule room_card(const SoloGame& game, const dice::Expedition& expedition, const dice::Room& room);
/// A room's floor, to lie under its board.
Artist floor_of(const SoloGame& game, const dice::Room& room);
/// A round's whole board in its room's wood, as large as fits.
Artist chart_of(const SoloGame& game, const dice::Round& round, const dice::Room& room);
/// From a chart's own coordinates to those of the box that it is drawn in.
QTransform chart_in(const QRectF& box);
/// Of the room ahead or in play. Empty, unless the expedition is its player's first.
QString lesson_of(const SoloGame& game, const dice::SoloView& view);
/// Which charms this one feeds or is fed by: of those held or, failing that, of those on offer. It may be
/// empty.
QString partner_words(const SoloGame& game, std::string_view charm, const dice::Expedition& expedition);

QString points_words(int points);
/// "Level 2", or that it is the weekly one.
QString level_words(const dice::Expedition::Start& start);

RulePage tricks_page();
RulePage expedition_page(const SoloGame& game);
/// The next opponent, and the charms that are held.
RulePage bag_page(const SoloGame& game, const dice::Expedition& expedition);

} // namespace parlour::ui
