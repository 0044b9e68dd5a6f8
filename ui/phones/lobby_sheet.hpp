#pragma once

#include "ui/phones/room.hpp"
#include "ui/table/sheet.hpp"

namespace parlour::ui::phones {

/// The way in for phones, and the host's say over who is in.
class LobbySheet : public Sheet {
    Q_OBJECT
public:
    /// `switch_off` destroys the room.
    LobbySheet(Screen& screen, Room& room, const Callback& switch_off);

private:
    void add_address_choice();
    void show_way_in();
    void show_guests();
    void add_guest(const PhoneGuest& guest, qreal y);

    Room& room_;
    Group* way_in_;
    Group* guests_;
    std::size_t first_shown_ = 0;
    /// Nobody has come for a while, so it is time to say why that may be.
    bool waited_ = false;
    QTimer patience_;
};

} // namespace parlour::ui::phones
