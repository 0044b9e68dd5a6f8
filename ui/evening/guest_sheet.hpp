#pragma once

#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// What opens from a guest's animal: their needs and, once the evening is on, their team and their points.
class GuestSheet : public PartySheet {
    Q_OBJECT
public:
    GuestSheet(PartyScreen& screen, party::GuestId guest);

private:
    Box needs();
    Box points();
    void change(const std::function<void(party::Needs&)>& deed);
    void present();

    RoomScreen& room_;
    party::GuestId guest_;
    Drawing* animal_ = new Drawing;
    Label* points_ = new Label({}, {30, theme::ink, true});
};

/// Whom the guest could play with: everybody else in the room, and whoever they play with already.
std::vector<party::GuestId> possible_partners(const RoomScreen& room, party::GuestId guest);

} // namespace parlour::ui
