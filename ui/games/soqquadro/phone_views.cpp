#include "ui/games/soqquadro/phone_views.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/table/text.hpp"

namespace parlour::ui::soqquadro {

std::vector<PhoneSeat> seats_for_phones(const std::vector<rules::Player>& players) {
    std::vector<PhoneSeat> seats;
    seats.reserve(players.size());
    for (const rules::Player& player : players) {
        seats.push_back({"pawn-" + QString::number(static_cast<int>(player.colour) + 1), name_of(player),
                         colour_of(player.colour), player.team ? 2 : 1});
    }
    return seats;
}

PhoneView::Card card_for_phones(const rules::Card& card) {
    PhoneView::Card face{card.value(), colour_of(card.deck)};
    for (const std::string& feature : card.features) {
        face.features.push_back(look_of(to_qt(feature)));
    }
    return face;
}

std::vector<PhoneView::Standing> standings_for_phones(const Game& game) {
    std::vector<PhoneView::Standing> standings;
    for (rules::SeatId seat = 0; seat < game.setup().players.size(); ++seat) {
        const rules::Player& player = game.setup().players[seat];
        const int box = game.state().seats[seat].pawn;
        standings.push_back({name_of(player), colour_of(player.colour),
                             box == 0 ? QObject::tr("start") : QObject::tr("box %1").arg(box)});
    }
    return standings;
}

} // namespace parlour::ui::soqquadro
