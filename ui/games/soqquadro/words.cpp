#include "ui/games/soqquadro/words.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui::soqquadro {
namespace {

void draw_three_decks(QPainter& painter, const QRectF& box) {
    for (const rules::Deck deck : rules::all_decks) {
        const qreal step = static_cast<int>(deck) * box.width() * 0.2;
        draw_card_back(painter,
                       {box.topLeft() + QPointF(step, step), QSizeF(box.width() * 0.58, box.height() * 0.58)},
                       deck);
    }
}

} // namespace

QString name_of(rules::Deck deck) {
    const std::array names{QObject::tr("Easy"), QObject::tr("Medium"), QObject::tr("Hard")};
    return names.at(static_cast<std::size_t>(deck));
}

QString name_of(rules::Colour colour) {
    const std::array names{QObject::tr("Red"),   QObject::tr("Blue"),   QObject::tr("Yellow"),
                           QObject::tr("Green"), QObject::tr("Purple"), QObject::tr("White")};
    return names.at(static_cast<std::size_t>(colour));
}

QString name_of(const rules::Player& player) {
    QString name = isolated(to_qt(player.name));
    if (!name.isEmpty()) {
        return name;
    }
    return player.team ? QObject::tr("Team %1").arg(name_of(player.colour)) : name_of(player.colour);
}

QString short_name(const rules::SeatView& seat, std::size_t most_names) {
    if (seat.guests.size() <= most_names) {
        return name_of(seat.player);
    }
    return isolated(to_qt(seat.player.name).section(" & ", 0, 0)) + " &…";
}

QString about(const rules::SeatView& seat, const QString& one, const QString& several) {
    return (seat.guests.size() > 1 ? several : one).arg(name_of(seat.player));
}

QString claim_question(const rules::SeatView& seat) {
    return about(seat, QObject::tr("%1 is back. Does it fit?"), QObject::tr("%1 are back. Does it fit?"));
}

QString winners_words(const TableView& view) {
    if (view.winners.size() == 1) {
        return about(view.seats[view.winners[0]], QObject::tr("%1 wins!"), QObject::tr("%1 win!"));
    }
    QStringList names;
    for (const rules::SeatId seat : view.winners) {
        names << name_of(view.seats[seat].player);
    }
    return QObject::tr("%1 share the win!").arg(names.join(", "));
}

QString comings_and_goings(const TableView& view, rules::SeatId id) {
    if (id >= view.seats.size()) {
        return QObject::tr("Joining");
    }
    if (view.seats[id].left) {
        return QObject::tr("Left early");
    }
    return view.seats[id].leaving ? QObject::tr("Leaving") : QString();
}

QString boxes(int count) {
    return QObject::tr("%n boxes", nullptr, count);
}

QString box_rule(int box) {
    const std::array sentences{QObject::tr("Box %1 is green: draw from any deck."),
                               QObject::tr("Box %1 is yellow: draw yellow or red."),
                               QObject::tr("Box %1 is red: draw only red.")};
    return sentences.at(static_cast<std::size_t>(rules::colour_of_box(box))).arg(box);
}

QString excuse(rules::Hindrance hindrance, const rules::SeatView& seat) {
    switch (hindrance) {
    case rules::Hindrance::hand_full: return QObject::tr("Find or discard this card first.");
    case rules::Hindrance::hand_empty: return QObject::tr("You have no card. Draw one first.");
    case rules::Hindrance::deck_left_out: return QObject::tr("A Gentle game has no red deck.");
    case rules::Hindrance::deck_empty: return QObject::tr("That deck has no cards. Try another.");
    case rules::Hindrance::deck_too_easy: return box_rule(seat.pawn);
    case rules::Hindrance::deck_barred: return QObject::tr("You put that one back. Try another deck.");
    case rules::Hindrance::nothing_to_take_back: return QObject::tr("There is nothing to take back.");
    default: return QObject::tr("The search has stopped.");
    }
}

QString advice_for(const TableView& view, rules::SeatId id) {
    const rules::SeatView& seat = view.seats[id];
    if (seat.hand) {
        return seat.hand->features.size() > 1 ? QObject::tr("Run! One thing that is both.")
                                              : QObject::tr("Run! Fetch one thing that fits.");
    }
    if (seat.move) {
        return QObject::tr("Move your pawn before you draw.");
    }
    // With your own cards, the deck that the box asks for may have none.
    const bool box_rules = view.mode == rules::Mode::extreme && seat.decks.contains(rules::Deck::red);
    return box_rules ? box_rule(seat.pawn) : QObject::tr("Draw a card.");
}

QString thin_deck_words() {
    return QObject::tr("A game needs %1 cards.").arg(rules::fewest_cards_in_deck);
}

QString joined_decks_words(rules::Cards cards) {
    QStringList joins;
    for (const auto& [from, to] : rules::join_thin_decks(cards)) {
        joins << QObject::tr("%1 has too few cards, so they count as %2.").arg(name_of(from), name_of(to));
    }
    return joins.join(' ');
}

QString safety_words() {
    return QObject::tr("Clear the way, and leave anything sharp or fragile where it is.");
}

QString area_words(const TableView& view) {
    const QString area = isolated(to_qt(view.area).left(HouseRules::longest_off_limits));
    return area.isEmpty() ? QString() : QObject::tr("Off limits: %1").arg(area);
}

Rulebook rulebook() {
    const auto picture = [](const char* name) { return art(QString("soqquadro/art/") + name); };
    RulePage game{
        QObject::tr("How to play Soqquadro"),
        QObject::tr("By Simone Luciani, Daniele Tascini and Lorenzo Tucci Sorrentino (Cranio Creations, "
                    "2014). Parlour is an unofficial companion, with its own cards, pictures and words."),
        {{picture("house"), QObject::tr("Agree where you may go"),
          QObject::tr("Ask the host which rooms and cupboards are off limits. There are no turns: everyone "
                      "searches at once.")},
         {draw_three_decks, QObject::tr("Draw a card"),
          QObject::tr("Green asks one thing and is worth 1. Yellow (2) and red (3) ask two things of the "
                      "same object.")},
         {picture("runner"), QObject::tr("Fetch something that fits"),
          QObject::tr("Keep it by the laptop, press Found, and your pawn moves. A letter starts its name; a "
                      "colour is most of it."),
          QObject::tr("Keep it for the audit, and move your pawn by the card’s value. A letter starts its "
                      "name; a colour is most of it.")},
         {picture("bin"), QObject::tr("Stuck? Discard"),
          QObject::tr("You can give up any card. Each discard costs one box at the end.")},
         {picture("bell"), QObject::tr("Challenge!"),
          QObject::tr("The first pawn over each QQ line calls everyone back to race for one card, against "
                      "the hourglass.")},
         {picture("magnifier"), QObject::tr("The audit"),
          QObject::tr("Box 16 ends the search. Show your finds. Anyone may object, and one that is voted out "
                      "costs its value. Furthest ahead wins.")},
         {picture("team"), QObject::tr("Teams"),
          QObject::tr("Two can share a pawn: one stays to press keys and argue, and the other runs."),
          QObject::tr("Two can share a pawn: one stays to draw and argue, and the other runs.")},
         {drawn(draw_pawn, rules::Colour::yellow), QObject::tr("Relaxed, Gentle, Extreme"),
          QObject::tr("Relaxed allows any deck, and Gentle leaves out red. In Extreme, your box’s colour is "
                      "the easiest you may draw.")}}};
    const RulePage rulings = rulings_page(
        {{draw_three_decks, QObject::tr("One card at a time"),
          QObject::tr("You keep it through a challenge, and it costs nothing at the end. An empty deck is "
                      "reshuffled.")},
         {picture("hourglass"), QObject::tr("Forty seconds"),
          QObject::tr("A challenge is worth its card’s value, and is audited like any find. If the sand runs "
                      "out, nobody pays.")},
         {drawn(draw_pawn, rules::Colour::blue), QObject::tr("Pawns move by themselves"),
          QObject::tr("With manual pawns, as at a real table, move 1 to 3 before you draw again. The audit "
                      "pulls cheats back."),
          QString()},
         {key_picture(shortcut::left), QObject::tr("Oops"),
          QObject::tr("Takes back your own last press. A card drawn by mistake must go back at once, and "
                      "then you pick another deck."),
          QString()},
         {drawn(draw_pawn, rules::Colour::purple), QObject::tr("The coloured side"),
          QObject::tr("Boxes 0 to 5 are green, 6 to 10 yellow, and 11 to 15 red.")},
         {art("shell/art/trophy"), QObject::tr("The score"),
          QObject::tr("Boxes past 16 count, a pawn can end below 0, and a tie shares the win.")}});
    return {game, rulings};
}

} // namespace parlour::ui::soqquadro
