#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/kit/choice.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

class SeatCard;

/// The set-up as the host left it.
rules::Lineup last_lineup(party::Party& party);

/// Who plays, and by which rules. It opens as it was left, so Space alone starts a game.
class SetupScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    /// With `tried_out`, a set of cards, the game is a try-out of those.
    SetupScreen(App& app, Seed seed, std::optional<std::string> tried_out = {});

    std::string_view game_name() const override { return rules::Rules::name; }
    party::Seating& seating() override { return lineup_.seating; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;
    void seating_changed() override;
    bool can_add_seat() const override { return lineup_.seating.seats().size() < rules::most_seats; }
    void add_seat(party::GuestId guest) override;

protected:
    /// Cards may have been struck out.
    void uncovered() override { review(); }

private:
    Box seat_cards();
    Item* rules_card();
    /// The record of the game as it would start now.
    Record game() const;
    void remember() const;
    void review();

    Seed seed_;
    std::optional<std::string> tried_out_;
    rules::Lineup lineup_;
    std::vector<SeatCard*> cards_;
    Button* add_ = nullptr;
    Choice* mode_ = nullptr;
    Label* remark_;
    Button* start_;
};

} // namespace parlour::ui::soqquadro
