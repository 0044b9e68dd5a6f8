#pragma once

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::soqquadro {

/// A seat's own cards in a few words.
QString reading_words(const rules::CardChoice& reading);

/// Picks the set and the language of one seat's cards, and shows a card of them.
class CardChoiceSheet : public PartySheet {
    Q_OBJECT

public:
    CardChoiceSheet(PartyScreen& screen, rules::Lineup& lineup, rules::SeatId seat, Callback changed);

private:
    void choose(std::string rules::CardChoice::* part, const std::string& value);
    void show_sample();

    rules::Lineup& lineup_;
    rules::SeatId seat_;
    Callback changed_;
    CardFace* sample_ = new CardFace;
};

} // namespace parlour::ui::soqquadro
