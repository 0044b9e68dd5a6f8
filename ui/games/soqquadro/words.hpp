#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/party/rulebook.hpp"

/// What Soqquadro says to its players.
namespace parlour::ui::soqquadro {

QString name_of(rules::Deck deck);
QString name_of(rules::Colour colour);
/// What to call a seat. It is safe inside a sentence, whichever way it is written.
QString name_of(const rules::Player& player);
/// For where room is short: a team of more than `most_names` goes by its first guest, as "Anna +3".
QString short_name(const rules::SeatView& seat, std::size_t most_names = 2);
/// The sentence whose verb agrees with the seat's name, with that name for %1.
QString about(const rules::SeatView& seat, const QString& one, const QString& several);
QString claim_question(const rules::SeatView& seat);
QString winners_words(const TableView& view);
/// That a seat is joining, is leaving or has left, or else nothing.
QString comings_and_goings(const TableView& view, rules::SeatId id);
QString boxes(int count);

/// Which decks the pawn's box allows on the coloured side.
QString box_rule(int box);
/// Why a seat's key did nothing.
QString excuse(rules::Hindrance hindrance, const rules::SeatView& seat);
/// What a seat should do next in the search.
QString advice_for(const TableView& view, rules::SeatId id);

QString thin_deck_words();
/// Which of those cards' decks are too thin to stand alone, or nothing.
QString joined_decks_words(rules::Cards cards);
QString safety_words();
/// What is off limits, or nothing.
QString area_words(const TableView& view);

Rulebook rulebook();

} // namespace parlour::ui::soqquadro
