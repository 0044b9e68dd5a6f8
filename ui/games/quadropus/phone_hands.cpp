#include "ui/games/quadropus/phone_hands.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"

namespace parlour::ui::quadropus {
namespace {

PhoneView::Button hand_button(const TableView& view, Team team, std::size_t hand, const Sender& send) {
    const rules::SwapPicks picks = view.sides[team].picks.value_or(rules::SwapPicks());
    const Symbol own = (*view.tied)[team].at(hand);
    const Symbol other = (*view.tied)[rival(team)].at(hand);
    const QColor ground = own == other ? theme::pale_yellow : theme::card;
    // The id changes with the pick, so a tap that is sent twice does not undo itself.
    return {.id = QString(picks.holds(hand) ? "picked %1" : "pick %1").arg(hand),
            .text = hand_name(hand) + '\n' + meeting_words(own, other),
            .action = view.sides[team].picked_elsewhere ? Callback()
                                                        : [=] { send(rules::command::PickHand{team, hand}); },
            .colour = picks.holds(hand) ? colour_of_pick(picks, hand) : ground,
            .picture = picture_of(own),
            .chosen = picks.holds(hand)};
}

std::vector<PhoneView::Row> swap_rows(const TableView& view, Team team, const Sender& send) {
    const TableView::Side& side = view.sides[team];
    if (!side.may_swap()) {
        return {};
    }
    std::vector<PhoneView::Row> rows;
    // As the team feels them, with its right hands on the right.
    for (std::size_t hand = 0; hand < rules::hand_count; hand += 2) {
        rows.push_back({PhoneView::Row::large,
                        {hand_button(view, team, hand + 1, send), hand_button(view, team, hand, send)}});
    }
    if (side.picked_elsewhere) {
        // A hand picked and put back leaves this phone with the team's picks, and none made.
        const Callback take_over = [=] {
            send(rules::command::PickHand{team, 0});
            send(rules::command::PickHand{team, 0});
        };
        rows.push_back({.buttons = {{"take over", QObject::tr("Let me pick instead"), take_over}}});
        return rows;
    }
    const bool whole = side.picks && !side.picks->single;
    const bool swapping = whole && !side.picks->pairs.empty();
    const Callback confirm = [=] { send(rules::command::ConfirmSwap{team}); };
    rows.push_back({.buttons = {{.id = "keep",
                                 .text = swap_words({}),
                                 .action = [=] { send(rules::command::ChooseSwap{team, 0}); },
                                 .chosen = side.swap_chosen && whole && !swapping},
                                {.id = "swap",
                                 .text = QObject::tr("Swap these"),
                                 .action = swapping ? confirm : Callback(),
                                 .colour = swapping && !side.swap_chosen ? theme::brass : QColor(),
                                 .chosen = side.swap_chosen && swapping}}});
    return rows;
}

PhoneView::Row symbol_row(const TableView::Side& side, Team team, std::size_t hand, const Sender& send) {
    PhoneView::Row row{.label = hand_name(hand)};
    for (const Symbol symbol : rules::all_symbols) {
        row.buttons.push_back({QString("hand %1 %2").arg(hand).arg(static_cast<int>(symbol)), name_of(symbol),
                               [=] { send(rules::command::Choose{team, symbol, hand}); }, theme::card,
                               picture_of(symbol), side.hands.at(hand) == symbol});
    }
    return row;
}

} // namespace

QString seat_words(std::size_t seat) {
    return (seat % 2 == 0 ? QObject::tr("%1, upper hands") : QObject::tr("%1, lower hands"))
        .arg(name_of(rules::team_at(seat)));
}

std::vector<PhoneSeat> seats_for_phones(const party::Seating& seating) {
    std::vector<PhoneSeat> seats;
    for (std::size_t seat = 0; seat < seating.seats().size(); ++seat) {
        const QString names = isolated(to_qt(seating.label(seat)));
        seats.push_back({names.isEmpty() ? seat_words(seat) : seat_words(seat) + " · " + names,
                         colour_of(rules::team_at(seat))});
    }
    return seats;
}

std::vector<PhoneView::Row> choices_for_phone(const TableView& view, std::size_t seat, bool has_partner,
                                              const Sender& send) {
    const Team team = rules::team_at(seat);
    if (view.tied) {
        return swap_rows(view, team, send);
    }
    std::vector<PhoneView::Row> rows;
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        if (!has_partner || hand / 2 == seat % 2) {
            rows.push_back(symbol_row(view.sides[team], team, hand, send));
        }
    }
    return rows;
}

QString symbol_advice_for_phone(const TableView& view, std::size_t seat, bool has_partner) {
    const Team team = rules::team_at(seat);
    const TableView::Side& side = view.sides[team];
    const auto is_done = [&](std::size_t holder) {
        return side.chosen.at(holder % 2 * 2) && side.chosen.at((holder % 2 * 2) + 1);
    };
    if (side.ready) {
        return QObject::tr("Waiting for %1.").arg(name_of(rival(team)));
    }
    if (has_partner && is_done(seat)) {
        return QObject::tr("Waiting for your partner.");
    }
    return has_partner && is_done(seat ^ 1U)
               ? QObject::tr("Your partner is ready. Pick a symbol for each hand.")
               : QObject::tr("Pick a symbol for each hand.");
}

} // namespace parlour::ui::quadropus
