#pragma once

#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/party/drawn_control.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// A seat on the set-up page: its pawn, and its guest or its team of two.
class SeatCard : public Panel {
    Q_OBJECT

public:
    SeatCard(PartyScreen& screen, const SetupWatch& setup, rules::SeatId seat);

    /// It hides while the lineup has no such seat.
    void present();

private:
    SetupWatch setup_;
    rules::SeatId seat_;
    rules::Colour colour_ = rules::Colour::red;
    DrawnControl* pawn_;
    std::array<GuestChip*, 2> guests_{};
    Button* cards_;
    Button* team_;
    Button* remove_;
};

} // namespace parlour::ui::soqquadro
