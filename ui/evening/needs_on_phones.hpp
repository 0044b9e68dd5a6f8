#pragma once

#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// Lets each guest set their own needs on their phone, between games.
class NeedsOnPhones {
public:
    explicit NeedsOnPhones(RoomScreen& room) : room_(room) {}

    /// `view` with a row for them, or the list that the guest has opened from that.
    PhoneView added_to(PhoneView view, party::GuestId guest);

private:
    enum class List : std::uint8_t { none, languages, partners };

    PhoneView list_for(party::GuestId guest);
    Callback opens(party::GuestId guest, List list);
    Callback sets(party::GuestId guest, const party::Needs& needs);

    RoomScreen& room_;
    std::map<party::GuestId, List> open_;
};

} // namespace parlour::ui
