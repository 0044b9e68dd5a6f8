#pragma once

#include "ui/games/quadropus/arena.hpp"
#include "ui/games/quadropus/team_panel.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/kit/flurry_guard.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

#include <QDeadlineTimer>

namespace parlour::ui::quadropus {

/// A match of Quadropus, played in any of the ways.
class MatchScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    MatchScreen(App& app, const Record& record);

    void leave() override { motion_.finish(); }
    bool is_moving() const override { return motion_.busy(); }

    std::string_view game_name() const override { return rules::Rules::name; }
    party::Seating& seating() override { return table_->open_seating(); }
    bool has_phone_seats() const override { return way_ != Way::referee; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;
    void seating_changed() override;

protected:
    bool take_key(const QKeyEvent& event) override;

private:
    TableView view(party::GuestId guest = party::GuestId::nobody) const {
        return table_->view(guest, app().party.now());
    }
    void send(party::GuestId guest, const rules::Command& command);
    void press(Team team, std::size_t key);
    void next(party::GuestId guest);
    void take_back();
    void count_aloud();
    void reveal(const rules::Rules::Events& events);
    void celebrate();
    void present();

    std::unique_ptr<rules::Table> table_;
    Way way_;
    /// What is being shown is the referee's countdown, during which hands may already be entered.
    bool counting_ = false;

    Item* stance_;
    Arena* arena_ = nullptr;
    rules::PerTeam<TeamPanel*> panels_;
    rules::PerTeam<SwapPicker*> pickers_;
    Label* message_;
    Label* verdict_;
    Button* next_;
    Button* habits_;
    Button* new_game_;
    Button* take_back_;
    Confetti* confetti_;
    Motion motion_;
    FlurryGuard guard_{[] {}};
    /// Until then Space keeps nobody's hands: it was probably meant to skip the reveal.
    QDeadlineTimer tie_hold_;
};

} // namespace parlour::ui::quadropus
