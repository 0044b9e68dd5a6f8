#include "ui/games/soqquadro/phone_views.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {
namespace {

using ButtonMaker = std::function<Offer(const QString& id, const QString& text, Key key)>;

/// The same two rows wherever Oops is offered, so that it never comes under a thumb that meant another
/// button.
std::vector<PhoneView::Row> search_rows(const rules::SeatView& seat, const ButtonMaker& button,
                                        bool drawing) {
    PhoneView::Row moves{PhoneView::Row::large};
    if (drawing) {
        for (const rules::Deck deck : rules::all_decks) {
            const QString value = QString::number(rules::value_of(deck));
            moves.buttons.push_back(
                button("draw " + value, name_of(deck) + '\n' + value, static_cast<Key>(deck)));
            moves.buttons.back().colour = colour_of(deck);
        }
    } else {
        moves.buttons = {seat.move ? button("move", QObject::tr("Move %1").arg(boxes(*seat.move)), Key::found)
                                   : button("found", QObject::tr("Found it!"), Key::found)};
    }
    return {{PhoneView::Row::small,
             {seat.move ? button("other", QObject::tr("Another number"), Key::discard)
                        : button("discard", QObject::tr("Discard"), Key::discard),
              button("oops", QObject::tr("Oops"), Key::oops)}},
            moves};
}

PhoneView search_view(const TableView& view, rules::SeatId id, const ButtonMaker& button) {
    const rules::SeatView& seat = view.seats[id];
    PhoneView phone{.message = advice_for(view, id),
                    .rows = search_rows(seat, button, !seat.hand && !seat.move)};
    if (seat.hand) {
        phone.card = card_for_phones(*seat.hand);
    }
    return phone;
}

PhoneView race_view(const TableView& view, const ButtonMaker& button) {
    PhoneView phone{.message = view.claims.empty() ? QObject::tr("Run! First back with it wins.")
                                                   : claim_question(view.seats[view.claims.front()]),
                    .card = card_for_phones(*view.challenge),
                    .rows = {{PhoneView::Row::large, {button("claim", QObject::tr("Got it"), Key::found)}}}};
    if (view.seconds > 0) {
        phone.sand = {view.seconds_left, view.seconds};
    }
    return phone;
}

PhoneView alarm_view(const QString& message, const rules::SeatView& seat, const ButtonMaker& button) {
    PhoneView phone{.message = message, .alarm = true};
    if (!button({}, {}, Key::oops).dimmed) {
        phone.rows = search_rows(seat, button, false);
        phone.rows.back().buttons = {{"stopped", QObject::tr("The search has stopped.")}};
    }
    return phone;
}

PhoneView scene_view(const TableView& view, rules::SeatId id, const ButtonMaker& button) {
    using Scene = TableView::Scene;
    const rules::SeatView& seat = view.seats[id];
    switch (view.scene) {
    case Scene::search: return search_view(view, id, button);
    case Scene::race: return race_view(view, button);
    case Scene::call: return alarm_view(QObject::tr("Challenge!\nBack to the table!"), seat, button);
    case Scene::outcome:
        return {.message = view.challenge_winner ? about(view.seats[*view.challenge_winner],
                                                         QObject::tr("%1 wins the challenge."),
                                                         QObject::tr("%1 win the challenge."))
                                                 : QObject::tr("Time’s up")};
    case Scene::audit:
        return alarm_view(QObject::tr("The search is over. Bring your finds to the laptop."), seat, button);
    case Scene::podium: break;
    }
    return {.message = winners_words(view) + '\n' +
                       QObject::tr("The game is over. You finish on box %1.").arg(seat.pawn)};
}

/// The card, or else what to do.
QString words_to_say(const PhoneView& phone) {
    if (!phone.card) {
        return phone.message;
    }
    QStringList words;
    std::ranges::transform(phone.card->features, std::back_inserter(words), &PhoneView::Feature::word);
    return words.join(", ");
}

/// For a seat that is not in the game, or not yet.
PhoneView onlooker_view(const TableView& view, rules::SeatId id) {
    QString news = QObject::tr("You have left this game.");
    if (id >= view.seats.size()) {
        news = view.search_over ? QObject::tr("You are in the next game.")
                                : QObject::tr("You join when the search resumes.");
    }
    return {.message = view.winners.empty() ? news : winners_words(view) + '\n' + news};
}

} // namespace

std::vector<PhoneSeat> seats_for_phones(const std::vector<rules::Player>& players) {
    std::vector<PhoneSeat> seats;
    seats.reserve(players.size());
    for (const rules::Player& player : players) {
        seats.push_back({name_of(player.colour), colour_of(player.colour)});
    }
    return seats;
}

PhoneView view_for_phone(const TableView& view, rules::SeatId seat, const Send& send) {
    const ButtonMaker button = [&](const QString& id, const QString& text, Key key) {
        // A phone has room for more words, and names its buttons by what they mean now.
        Offer offer = press_offer(view, {seat, key}, send);
        offer.id = id;
        offer.label = text;
        offer.pictures = id == "claim" ? QStringList{"soqquadro/art/found"}
                                       : (id == "move" ? QStringList() : offer.pictures);
        return offer;
    };
    const bool playing = seat < view.seats.size() && !view.seats[seat].left;
    PhoneView phone;
    if (!playing) {
        phone = onlooker_view(view, seat);
    } else if (view.paused) {
        phone.message =
            view.awaits_start ? QObject::tr("Ready. Your cards will come here.") : QObject::tr("Paused");
    } else {
        phone = scene_view(view, seat, button);
        phone.aloud = words_to_say(phone);
    }
    phone.has_alarm = playing;
    phone.moment = QString("%1 %2 %3")
                       .arg(view.paused ? -1 : static_cast<int>(view.scene))
                       .arg(view.challenges)
                       .arg(playing ? view.seats[seat].presses : -1);
    for (const rules::SeatView& other : view.seats) {
        // In a race the sand has the standings' room.
        if (!other.left && !phone.sand) {
            phone.standings.push_back(
                {other.away ? QObject::tr("%1 (away)").arg(short_name(other, 1)) : short_name(other, 1),
                 colour_of(other.player.colour),
                 other.pawn == 0 ? QObject::tr("start") : QObject::tr("box %1").arg(other.pawn)});
        }
    }
    return phone;
}

} // namespace parlour::ui::soqquadro
