#pragma once

#include "party/gathering.hpp"
#include "ui/kit/pager.hpp"
#include "ui/party/name_field.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui {

/// The screen of a Gathering.
class RoomScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    explicit RoomScreen(App& app) : PartyScreen(app), room_(app.host.watch<party::Gathering>()) {}

    std::vector<party::GuestId> guests() const { return room_->guests(); }
    /// Past the limit, it says so and does nothing.
    void set_here(party::GuestId guest, bool here);

    bool follow(const party::Change& change) override;

Q_SIGNALS:
    void guestsChanged();

private:
    host::Watch<party::Gathering> room_;
};

/// Who is in the room: a field for new names, over the guest list to tick.
class Attendance : public Panel {
    Q_OBJECT

public:
    explicit Attendance(RoomScreen& room);

    Control* door() const { return door_; }

private:
    void present();

    RoomScreen& room_;
    /// They keep their places while they are ticked.
    std::vector<party::GuestId> listed_;

    NameField* door_;
    Pager* list_;
};

} // namespace parlour::ui
