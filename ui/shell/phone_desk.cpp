#include "ui/shell/phone_desk.hpp"

#include "ui/phones/lobby_sheet.hpp"

namespace parlour::ui {

PhoneDesk::PhoneDesk(ScreenView& view, party::Party& party) : view_(view), party_(party) {
    connect(&view, &ScreenView::presented, this, &PhoneDesk::follow_screen);
}

PhoneScreen* PhoneDesk::phone_screen() const {
    return dynamic_cast<PhoneScreen*>(&view_.current());
}

bool PhoneDesk::shows_lobby() const {
    return view_.has_screen() && qobject_cast<phones::LobbySheet*>(view_.current().sheet()) != nullptr;
}

void PhoneDesk::follow_screen() {
    if (!view_.has_screen()) {
        return;
    }
    PhoneScreen* screen = phone_screen();
    if (room_) {
        room_->set_screen(screen);
        show_code();
    } else if (screen != nullptr && !unwanted_ && phones::Room::had_phones_at(party_, *screen)) {
        view_.current().offer_phones();
        view_.notify(tr("This game had phones. F4 turns them back on."), Notice::good_news);
    }
}

void PhoneDesk::show_code() {
    if (view_.has_screen()) {
        const phones::Doorway& doorway = room_->doorway();
        view_.current().show_join_code(JoinCode{doorway.qr_code(), room_->list().code, doorway.host()});
    }
}

void PhoneDesk::tell_of_new_network() {
    if (shows_lobby()) {
        show_lobby();
    }
    view_.notify(tr("The network has changed. Phones join with the new code."));
}

void PhoneDesk::switch_off() {
    room_->say_goodbye();
    room_.reset();
    unwanted_ = true;
    view_.current().show_join_code({});
    if (PhoneScreen* screen = phone_screen()) {
        screen->phones_changed();
    }
}

void PhoneDesk::switch_on(const std::function<void(phones::Doorway&)>& open) {
    auto room = std::make_unique<phones::Room>(party_, make_transport_);
    open(room->doorway());
    room_ = std::move(room);
    follow_screen();
    connect(&room_->doorway(), &phones::Doorway::opened, this, &PhoneDesk::show_code);
    connect(&room_->doorway(), &phones::Doorway::followed, this, &PhoneDesk::tell_of_new_network);
    connect(room_.get(), &phones::Room::seated, this, [this](const QString& guest) {
        if (!shows_lobby()) {
            view_.notify(tr("%1 plays on a phone.").arg(guest), Notice::good_news);
        }
    });
    connect(room_.get(), &phones::Room::nameTaken, this, [this](const QString& guest) {
        view_.notify(tr("A second phone wants to be %1. To let it, remove the first under F4.").arg(guest),
                     Notice::good_news);
    });
    connect(room_.get(), &phones::Room::leftOut, this, [this](const QStringList& guests) {
        view_.notify(tr("Watching, with no seat in this game: %1.").arg(guests.join(", ")),
                     Notice::good_news);
    });
}

QString PhoneDesk::serve(const QString& address, quint16 port) {
    switch_on([&](phones::Doorway& doorway) { doorway.open(address, port); });
    return room_->doorway().join_url();
}

void PhoneDesk::show_lobby() {
    try {
        if (!room_) {
            switch_on(&phones::Doorway::open_as_usual);
        }
        view_.current().open<phones::LobbySheet>(*room_, [this] { switch_off(); });
    } catch (const Fault& fault) {
        view_.notify(tr("Phones cannot join: %1.").arg(to_qt(fault.cause())));
    }
}

std::vector<party::GuestId> PhoneDesk::online() const {
    return room_ ? room_->online() : std::vector<party::GuestId>();
}

void PhoneDesk::refresh() {
    if (room_) {
        room_->refresh_soon();
    }
}

} // namespace parlour::ui
