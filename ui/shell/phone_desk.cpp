#include "ui/shell/phone_desk.hpp"

#include "ui/phones/lobby_sheet.hpp"

namespace parlour::ui {

PhoneDesk::PhoneDesk(ScreenView& view, party::Party& party) : view_(view), party_(party) {
    connect(&view, &ScreenView::presented, this, &PhoneDesk::follow_screen);
}

void PhoneDesk::follow_screen() {
    if (room_ && view_.has_screen()) {
        room_->set_screen(dynamic_cast<PhoneScreen*>(&view_.current()));
    }
}

void PhoneDesk::switch_on(const std::function<void(phones::Room&)>& open) {
    auto room = std::make_unique<phones::Room>(party_);
    open(*room);
    room_ = std::move(room);
    follow_screen();
    connect(room_.get(), &phones::Room::seated, this, [this](const QString& guest) {
        if (view_.current().sheet() == nullptr) {
            view_.notify(tr("%1 plays on a phone.").arg(guest), Notice::good_news);
        }
    });
    connect(room_.get(), &phones::Room::leftOut, this, [this](const QStringList& guests) {
        view_.notify(tr("Watching, with no seat in this game: %1.").arg(guests.join(", ")),
                     Notice::good_news);
    });
}

QString PhoneDesk::serve(const QString& address, quint16 port) {
    switch_on([&](phones::Room& room) { room.open(address, port); });
    return room_->join_url();
}

void PhoneDesk::show_lobby() {
    try {
        if (!room_) {
            switch_on(&phones::Room::open_as_usual);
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
