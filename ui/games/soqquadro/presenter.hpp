#pragma once

#include "ui/games/soqquadro/seat_keys.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

namespace key {
inline constexpr int players = Qt::Key_F5;
inline constexpr int end_search = Qt::Key_F6;
inline constexpr int examples = Qt::Key_E;
inline constexpr int never_again = Qt::Key_N;
inline constexpr int set_up = Qt::Key_S;
} // namespace key

using Send = std::function<void(const rules::Command&)>;

QString offer_id(Press press);
/// In the audit: a find to doubt, a seat's entry to pick or to change, and a guest's next choice in a vote.
QString find_id(std::size_t find);
QString pick_id(rules::SeatId seat);
QString entry_id(rules::SeatId seat);
QString voter_id(party::GuestId guest);
/// A seat's key, as it reads now in the seat's language.
Offer press_offer(const TableView& view, Press press, const Send& send);
/// The seats' keys, and the table's own: "next", "refuse", "back" and "pause".
Offers laptop_offers(const TableView& view, const SeatKeys& keys, host::GameHost& host, const Send& send);

} // namespace parlour::ui::soqquadro
