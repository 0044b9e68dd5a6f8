#pragma once

#include "tests/ui/guest.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::test {

/// A stand-in for a game in which each guest has a seat of their own.
class OpenTable : public ui::PartyScreen, public ui::PhoneScreen {
public:
    explicit OpenTable(ui::App& app) : PartyScreen(app), seating_(app.party.roster(), {}) {
        lay_under_bar(back_link(), "Open table", {}, ui::space());
    }

    static OpenTable& show(Guest& app) {
        app.window().present([&] { return std::make_unique<OpenTable>(app.window().app()); });
        return dynamic_cast<OpenTable&>(app.window().current());
    }

    std::string_view game_name() const override { return "open"; }
    party::Seating& seating() override { return seating_; }
    std::vector<ui::PhoneSeat> phone_seats() const override {
        std::vector<ui::PhoneSeat> seats;
        seats.reserve(seating_.seats().size());
        for (std::size_t seat = 0; seat < seating_.seats().size(); ++seat) {
            seats.push_back({ui::to_qt(seating_.label(seat)), Qt::darkRed});
        }
        return seats;
    }
    ui::PhoneView phone_view(party::GuestId, std::size_t, const QSet<std::size_t>&) override { return view; }
    void seating_changed() override {}
    void phones_changed() override { online.push_back(app().phones.online().size()); }
    bool offers_seats() const override { return false; }
    bool can_add_seat() const override { return seating_.seats().size() < most_seats; }
    void add_seat(party::GuestId guest) override {
        seating_.add_seat({std::to_string(seating_.seats().size()), 1, {guest}});
    }

    std::size_t most_seats = 24;
    ui::PhoneView view{.message = "Seated", .between_games = true};
    /// How many phones there were at each phones_changed().
    std::vector<std::size_t> online;

private:
    party::Seating seating_;
};

} // namespace parlour::test
