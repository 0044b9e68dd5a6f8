#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::quadropus {

/// "Red, upper hands".
QString seat_words(std::size_t seat);
std::vector<PhoneSeat> seats_for_phones(const party::Seating& seating);

using Sender = std::function<void(const rules::Command&)>;

/// The buttons with which a seat chooses its symbols or its team's swap. A phone with no partner plays all
/// four hands.
std::vector<PhoneView::Row> choices_for_phone(const TableView& view, std::size_t seat, bool has_partner,
                                              const Sender& send);
/// Whom the seat is waiting for, while symbols are chosen.
QString symbol_advice_for_phone(const TableView& view, std::size_t seat, bool has_partner);

} // namespace parlour::ui::quadropus
