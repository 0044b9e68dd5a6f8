#pragma once

#include "ui/games/quadropus/arena.hpp"
#include "ui/games/quadropus/team_panel.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"
#include <set>

namespace parlour::ui::quadropus {

/// A match of Quadropus, played in any of the ways.
class MatchScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    explicit MatchScreen(App& app);

    bool follow(const party::Change& change) override;
    void take_offer(const QString& id) override;

    void leave() override { motion_.finish(); }
    bool is_moving() const override { return motion_.busy(); }

    std::vector<PhoneSeat> phone_seats() const override { return seats_for_phones(table_->seating()); }
    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;
    std::optional<PhoneView> onlooker_view(party::GuestId guest) override;

private:
    TableView view() const { return table_.view(); }
    /// While something is being shown, Space only skips it.
    void offer_skip();
    void count_aloud();
    void reveal(const rules::Rules::Events& events);
    void celebrate();
    void present();
    /// Whether the team's hands are entered on a phone or a controller, so that it needs no keys.
    bool is_on_phones(Team team) const;
    Callback sets_referee(party::GuestId guest, bool referees);
    /// With real arms, adds the button that makes the guest a referee.
    void offer_refereeing(PhoneView& phone, party::GuestId guest);

    host::Watch<rules::Table> table_;
    /// What is being shown is the referee's countdown, during which hands may already be entered.
    bool counting_ = false;

    /// The guests whose phones show the referee's buttons.
    std::set<party::GuestId> referees_;
    Item* stance_;
    Arena* arena_ = nullptr;
    rules::PerTeam<TeamPanel*> panels_;
    rules::PerTeam<SwapPicker*> pickers_;
    Label* message_;
    Label* verdict_;

    Confetti* confetti_;
    Motion motion_;
};

} // namespace parlour::ui::quadropus
