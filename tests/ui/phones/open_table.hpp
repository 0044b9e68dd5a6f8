#pragma once

#include "party/gathering.hpp"
#include "tests/ui/guest.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::test {

/// A stand-in for a game in which each guest has a seat of their own.
class OpenTable : public ui::PartyScreen, public ui::PhoneScreen {
public:
    struct Room : party::Gathering {
        explicit Room(const party::Roster& roster) : Gathering("open", roster, {}) {}
        bool can_join() const override { return guests().size() < most_seats; }

        std::size_t most_seats = most_guests;
    };

    OpenTable(ui::App& app, Room& own) : PartyScreen(app), room(own) {
        lay_under_bar(back_link(), "Open table", {}, ui::space());
    }

    static OpenTable& show(Guest& app) {
        host::GameHost& host = app.host();
        auto room = std::make_unique<Room>(app.party().roster());
        Room& own = *room;
        // The router knows no screen for it.
        const auto route = std::exchange(host.on_begin, [&] {
            app.window().present([&] { return std::make_unique<OpenTable>(app.window().app(), own); });
        });
        host.begin(std::move(room));
        host.on_begin = route;
        return dynamic_cast<OpenTable&>(app.window().current());
    }

    const party::Seating& seating() const { return room.seating(); }

    ui::PhoneView phone_view(party::GuestId, std::size_t) override { return view; }

    Room& room;
    ui::PhoneView view{.message = "Seated"};
};

} // namespace parlour::test
