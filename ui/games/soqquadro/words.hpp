#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/party/rulebook.hpp"

/// What Soqquadro says to its players.
namespace parlour::ui::soqquadro {

QString name_of(rules::Deck deck);
QString name_of(rules::Colour colour);
/// What to call a seat. It is safe inside a sentence, whichever way it is written.
QString name_of(const rules::Player& player);
QString boxes(int count);

/// Which decks the pawn's box allows on the coloured side.
QString box_rule(int box);
/// Why a seat's key did nothing.
QString excuse(rules::Hindrance hindrance, const rules::SeatView& seat);
/// What a seat should do next in the search.
QString advice_for(const TableView& view, rules::SeatId id);

Rulebook rulebook();

} // namespace parlour::ui::soqquadro
