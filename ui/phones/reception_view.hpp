#pragma once

#include "host/reception.hpp"
#include "ui/party/phone_view.hpp"
#include "ui/phones/protocol.hpp"

namespace parlour::ui::phones {

/// What a phone shows: its seat's view of the screen, or else who it may be and where it may sit. Its buttons
/// hold on to the phone, so they are for use at once.
class ReceptionView {
public:
    /// `screen` is null if phones have nothing to do with what is on the laptop.
    ReceptionView(host::Reception& reception, host::Phone& phone, PhoneScreen* screen);

    const PhoneView& view() const { return view_; }
    Heading heading(qint64 turn) const;

private:
    void show_seat(PhoneScreen& screen, std::size_t seat);
    /// Says whether the screen has anything for this phone.
    bool show_onlooker(PhoneScreen& screen);
    void show_refusal();
    void show_door();
    void offer_guests();
    void offer_seats();
    QString door_words() const;
    void list_seats();
    Callback does(void (host::Reception::*deed)(host::Phone&)) const;

    host::Reception& reception_;
    host::Phone& phone_;
    std::vector<PhoneSeat> seats_;
    PhoneView view_;
    bool looks_on_ = false;
};

} // namespace parlour::ui::phones
