#pragma once

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// A seat's own cards in a few words.
QString choice_words(const rules::CardChoice& own);

/// Picks the set and the language of one seat's cards, and shows a card of them.
class CardChoiceSheet : public PartySheet {
    Q_OBJECT

public:
    /// Before a game, or during one.
    struct Seats {
        std::function<rules::Lineup()> lineup;
        std::function<rules::Setup()> dealt;
        std::function<void(const rules::CardChoice&)> choose;
    };

    CardChoiceSheet(PartyScreen& screen, Seats seats, rules::SeatId seat);

private:
    void choose(std::string rules::CardChoice::* part, const std::string& value);
    void show_sample();

    Seats seats_;
    rules::SeatId seat_;

    CardFace* sample_ = new CardFace;
};

} // namespace parlour::ui::soqquadro
