#pragma once

#include "ui/games/quadropus/match.hpp"
#include "ui/table/phone_table.hpp"

namespace parlour::ui::quadropus {

/// A seat is the upper or the lower pair of a team's hands: Red's two seats, then Green's.
std::vector<PhoneSeat> seats_for_phones(Way way);
Team team_at(std::size_t seat);

/// The buttons with which a seat chooses its symbols or its team's swap. A phone with no partner plays all
/// four hands. It is shown only the choices that it made itself, so sitting down with a rival reveals
/// nothing.
std::vector<PhoneView::Row> choices_for_phone(Match& match, std::size_t seat, const QSet<QString>& taken,
                                              const Callback& chosen);

} // namespace parlour::ui::quadropus
