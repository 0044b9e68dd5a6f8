#pragma once

#include "ui/games/soqquadro/presenter.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

/// The players' pawns, under the names of those who sit there now.
std::vector<PhoneSeat> seats_for_phones(std::vector<rules::Player> players, const party::Seating& seating);

/// What a seat's phone shows.
PhoneView view_for_phone(const TableView& view, rules::SeatId seat, const Send& send);

} // namespace parlour::ui::soqquadro
