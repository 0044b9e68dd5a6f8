#pragma once

#include "ui/phones/seat_assigner.hpp"

namespace parlour::ui::phones {

/// What the buttons of a phone with no seat do.
struct SeatOfferActions {
    std::function<void(party::GuestId)> become;
    std::function<void(std::size_t seat)> sit;
    Callback add_seat;
};

/// What a phone with no seat shows: who it may be, and where it may sit or else what happens next.
PhoneView seat_offer(const SeatAssigner& assigner, const RoomPhone& phone, const SeatOfferActions& actions);

} // namespace parlour::ui::phones
