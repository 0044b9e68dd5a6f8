#pragma once

#include "ui/games/soqquadro/look.hpp"

/// What the audit says, on the laptop and on phones.
namespace parlour::ui::soqquadro {

QString call_for_finds(const rules::SeatView& seat);
/// Who objects, or how the vote went.
QString objection_words(const TableView& view, const party::Roster& roster);
/// Whose votes are missing, or nothing.
QString awaited_voters(const TableView& view, const party::Roster& roster);
/// Who has the find of the night, or nothing.
QString favourite_words(const TableView& view);

/// The find that has been objected to.
const rules::SeatView::FoundCard& doubted_find(const TableView& view);

} // namespace parlour::ui::soqquadro
