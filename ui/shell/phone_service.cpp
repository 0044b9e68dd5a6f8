#include "ui/shell/phone_service.hpp"

#include "host/evening_pages.hpp"
#include "ui/party/fault_words.hpp"
#include "ui/phones/lobby_sheet.hpp"

namespace parlour::ui {

PhoneService::PhoneService(ScreenView& view, host::GameHost& host) : view_(view), host_(host) {
    connect(&view, &ScreenView::presented, this, &PhoneService::follow_screen);
}

bool PhoneService::shows_lobby() const {
    return view_.has_screen() && qobject_cast<phones::LobbySheet*>(view_.current().sheet()) != nullptr;
}

void PhoneService::follow_screen() {
    if (!view_.has_screen()) {
        return;
    }
    if (room_) {
        room_->set_screen(view_.current().for_phones());
        show_code();
    } else if (!unwanted_ && opens_with_lobby_ && host_.has<host::Planning>()) {
        open_with_lobby();
    } else if (!unwanted_ && host_.activity() != nullptr && phones::Room::had_phones(host_)) {
        view_.current().offer_phones();
        view_.notify(tr("This game had phones. F4 turns them back on."), Notice::good_news);
    }
}

void PhoneService::open_with_lobby() {
    try {
        switch_on(&phones::ListeningAddress::open_as_usual);
    } catch (const Fault&) {
        // A party needs no network. The lobby's button tries again, and says what is wrong.
        view_.current().show_join_code({});
    }
}

void PhoneService::follow_phones() {
    const bool connected = room_ && room_->has_connections();
    view_.stay_awake_for_phones(connected);
    if (connected) {
        open_firewall_ = nullptr;
    }
}

void PhoneService::show_code() {
    if (view_.has_screen()) {
        const phones::ListeningAddress& address = room_->address();
        view_.current().show_join_code(JoinCode{address.qr_code(), room_->list().code, address.host()});
    }
}

void PhoneService::tell_of_new_network() {
    if (shows_lobby()) {
        show_lobby();
    }
    view_.notify(tr("The network has changed. Phones join with the new code."));
}

void PhoneService::switch_off() {
    room_->say_goodbye();
    room_.reset();
    follow_phones();
    unwanted_ = true;
    view_.current().show_join_code({});
    host_.attend({});
}

void PhoneService::switch_on(const std::function<void(phones::ListeningAddress&)>& open) {
    auto room = std::make_unique<phones::Room>(host_, make_transport_);
    open(room->address());
    room_ = std::move(room);
    follow_screen();
    connect(&room_->address(), &phones::ListeningAddress::opened, this, &PhoneService::show_code);
    connect(&room_->address(), &phones::ListeningAddress::followed, this, &PhoneService::tell_of_new_network);
    connect(room_.get(), &phones::Room::guestsChanged, this, &PhoneService::follow_phones);
    connect(room_.get(), &phones::Room::news, this, [this](const QString& words) {
        if (!shows_lobby()) {
            view_.notify(words, Notice::good_news);
        }
    });
    connect(room_.get(), &phones::Room::leftOut, this, [this](const QStringList& guests) {
        view_.notify(tr("Watching, with no seat in this game: %1.").arg(guests.join(", ")),
                     Notice::good_news);
    });
}

QString PhoneService::serve(const QString& address, quint16 port) {
    switch_on([&](phones::ListeningAddress& place) { place.open(address, port); });
    return room_->address().join_url();
}

void PhoneService::show_lobby() {
    try {
        if (!room_) {
            switch_on(&phones::ListeningAddress::open_as_usual);
        }
        view_.current().open<phones::LobbySheet>(*room_, [this] { switch_off(); }, open_firewall_);
    } catch (const Fault& fault) {
        view_.notify(tr("Phones cannot join: %1.").arg(in_words(fault.cause())));
    }
}

void PhoneService::refresh() {
    if (room_) {
        room_->refresh_soon();
    }
    Q_EMIT refreshed();
}

} // namespace parlour::ui
