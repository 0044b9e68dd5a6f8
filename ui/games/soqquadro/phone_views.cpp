#include "ui/games/soqquadro/phone_views.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {
namespace {

using ButtonMaker = std::function<PhoneView::Button(const QString& id, const QString& text, Key key)>;

PhoneView::Card card_for_phones(const rules::Card& card) {
    PhoneView::Card face{card.value(), colour_of(card.deck)};
    for (const std::string& feature : card.features) {
        face.features.push_back(look_of(to_qt(feature)));
    }
    return face;
}

PhoneView search_view(const TableView& view, rules::SeatId id, const ButtonMaker& button) {
    const rules::SeatView& seat = view.seats[id];
    PhoneView phone{.message = advice_for(view, id),
                    .rows = {{PhoneView::Row::small}, {PhoneView::Row::large}}};
    std::vector<PhoneView::Button>& slips = phone.rows[0].buttons;
    std::vector<PhoneView::Button>& moves = phone.rows[1].buttons;
    if (seat.hand != nullptr) {
        phone.card = card_for_phones(*seat.hand);
        slips.push_back(button("discard", QObject::tr("Discard"), Key::discard));
        moves.push_back(button("found", QObject::tr("Found it!"), Key::found));
    } else if (seat.move) {
        slips.push_back(button("other", QObject::tr("Another number"), Key::discard));
        moves.push_back(button("move", QObject::tr("Move %1").arg(boxes(*seat.move)), Key::found));
    } else {
        for (const rules::Deck deck : rules::all_decks) {
            const QString value = QString::number(rules::value_of(deck));
            moves.push_back(button("draw " + value, name_of(deck) + '\n' + value, static_cast<Key>(deck)));
            moves.back().colour = colour_of(deck);
        }
    }
    slips.push_back(button("oops", QObject::tr("Oops"), Key::oops));
    return phone;
}

PhoneView race_view(const TableView& view, const ButtonMaker& button) {
    PhoneView phone{.message = view.claims.empty()
                                   ? QObject::tr("Run! First back with it wins.")
                                   : QObject::tr("%1 is back. Does it fit?")
                                         .arg(name_of(view.seats[view.claims.front()].player)),
                    .card = card_for_phones(*view.challenge),
                    .rows = {{PhoneView::Row::large, {button("claim", QObject::tr("Got it"), Key::found)}}}};
    if (view.seconds > 0) {
        phone.sand = {view.seconds_left, view.seconds};
    }
    return phone;
}

PhoneView scene_view(const TableView& view, rules::SeatId id, const ButtonMaker& button) {
    using Scene = TableView::Scene;
    switch (view.scene) {
    case Scene::search: return search_view(view, id, button);
    case Scene::race: return race_view(view, button);
    case Scene::call: {
        PhoneView phone{.message = QObject::tr("Challenge!\nBack to the table!"), .alarm = true};
        if (view.seats[id].offers(Key::oops)) {
            phone.rows.push_back({PhoneView::Row::small, {button("oops", QObject::tr("Oops"), Key::oops)}});
        }
        return phone;
    }
    case Scene::outcome:
        return {.message = view.challenge_winner
                               ? QObject::tr("%1 wins the challenge.")
                                     .arg(name_of(view.seats[*view.challenge_winner].player))
                               : QObject::tr("Time’s up")};
    case Scene::audit: return {.message = QObject::tr("The search is over. Bring your finds to the laptop.")};
    case Scene::podium: break;
    }
    return {.message = QObject::tr("The game is over. You finish on box %1.").arg(view.seats[id].pawn),
            .between_games = true};
}

} // namespace

std::vector<PhoneSeat> seats_for_phones(std::vector<rules::Player> players, const party::Seating& seating) {
    std::vector<PhoneSeat> seats;
    for (rules::Player& player : players) {
        player.name = seating.label(seats.size());
        seats.push_back({name_of(player), colour_of(player.colour)});
    }
    return seats;
}

PhoneView view_for_phone(const TableView& view, rules::SeatId seat, const std::function<void(Key)>& press) {
    const ButtonMaker button = [&](const QString& id, const QString& text, Key key) {
        return PhoneView::Button{
            id, text, view.seats[seat].offers(key) ? Callback([press, key] { press(key); }) : Callback()};
    };
    PhoneView phone =
        view.paused ? PhoneView{.message = QObject::tr("Paused")} : scene_view(view, seat, button);
    phone.moment = QString("%1 %2 %3")
                       .arg(view.paused ? -1 : static_cast<int>(view.scene))
                       .arg(view.challenges)
                       .arg(view.seats[seat].presses);
    for (const rules::SeatView& other : view.seats) {
        phone.standings.push_back(
            {name_of(other.player), colour_of(other.player.colour),
             other.pawn == 0 ? QObject::tr("start") : QObject::tr("box %1").arg(other.pawn)});
    }
    return phone;
}

} // namespace parlour::ui::soqquadro
