#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// A set of cards, to strike out or bring back.
class CardsSheet : public PartySheet {
    Q_OBJECT

public:
    CardsSheet(PartyScreen& screen, rules::Cards cards);

private:
    void count_banned();

    rules::Cards cards_;
    Label* tally_;
};

} // namespace parlour::ui::soqquadro
