#pragma once

#include "ui/kit/pager.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

#include <vector>

namespace parlour::ui {

/// A screen for a whole room, in which each guest has a seat of their own. A phone takes one by joining.
class RoomScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    static constexpr std::size_t most_guests = 24;

    RoomScreen(App& app, const std::vector<party::GuestId>& guests);

    std::vector<party::GuestId> guests() const;
    /// Past the limit, it says so and does nothing.
    void set_here(party::GuestId guest, bool here);

    std::string_view game_name() const override { return "room"; }
    party::Seating& seating() override { return seating_; }
    std::vector<PhoneSeat> phone_seats() const override;
    void seating_changed() override;
    void phones_changed() override { Q_EMIT guestsChanged(); }
    bool offers_seats() const override { return false; }
    bool can_add_seat() const override { return guests().size() < most_guests; }
    void add_seat(party::GuestId guest) override { set_here(guest, true); }

Q_SIGNALS:
    void guestsChanged();

private:
    void seat(const std::vector<party::GuestId>& guests);

    party::Seating seating_;
};

/// Who is in the room: a field for new names, over the guest list to tick.
class Attendance : public Panel {
    Q_OBJECT

public:
    explicit Attendance(RoomScreen& room);

    Control* door() const { return door_; }

private:
    void welcome();
    void present();

    RoomScreen& room_;
    /// They keep their places while they are ticked.
    std::vector<party::GuestId> listed_;
    QString typed_;
    TextField* door_;
    Pager* list_;
};

} // namespace parlour::ui
