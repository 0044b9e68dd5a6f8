#pragma once

#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::soqquadro {

class SeatCard;

/// Who plays, and by which rules. It opens as it was left, so Space alone starts a game.
class SetupScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    explicit SetupScreen(App& app);

    bool follow(const party::Change& change) override;

    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

protected:
    /// Cards may have been struck out.
    void uncovered() override { review(); }

private:
    Box seat_cards();
    Item* rules_card();

    void review();

    SetupWatch setup_;
    std::vector<SeatCard*> cards_;
    Button* add_ = nullptr;
    Label* remark_;
    Button* start_;
};

} // namespace parlour::ui::soqquadro
