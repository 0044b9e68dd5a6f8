#pragma once

#include "ui/games/soqquadro/presenter.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

std::vector<PhoneSeat> seats_for_phones(const std::vector<rules::Player>& players);

/// What a seat's phone shows.
PhoneView view_for_phone(const TableView& view, rules::SeatId seat, const Send& send);

} // namespace parlour::ui::soqquadro
