#pragma once

#include "host/seat_assigner.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::phones {

QString numbered_guest(int number);
/// Its guest's, or else its number's.
QString phone_name(const party::Roster& roster, const host::Phone& phone);

/// What the buttons of a phone with no seat do.
struct SeatOfferActions {
    std::function<void(party::GuestId)> become;
    std::function<void(std::size_t seat)> sit;
    Callback add_seat;
};

/// What a phone with no seat shows: who it may be, and where it may sit or else what happens next.
PhoneView seat_offer(const host::SeatAssigner& assigner, const std::vector<PhoneSeat>& seats,
                     const host::Phone& phone, const SeatOfferActions& actions);

} // namespace parlour::ui::phones
