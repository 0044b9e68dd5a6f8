#include "ui/games/quadropus/phone_hands.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"

namespace parlour::ui::quadropus {
namespace {

std::vector<PhoneView::Row> swap_rows(const TableView::Side& side, Team team, const Sender& send) {
    std::vector<PhoneView::Row> rows;
    for (std::size_t index = 0; index < side.swaps.size() && side.swaps.size() > 1; ++index) {
        rows.push_back({.buttons = {{.id = "swap " + QString::number(index),
                                     .text = swap_words(*side.swaps[index]),
                                     .action = [=] { send(rules::command::ChooseSwap{team, index}); },
                                     .chosen = side.swap == index}}});
    }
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
        return swap_rows(view.sides[team], team, send);
    }
    std::vector<PhoneView::Row> rows;
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        if (!has_partner || hand / 2 == seat % 2) {
            rows.push_back(symbol_row(view.sides[team], team, hand, send));
        }
    }
    return rows;
}

} // namespace parlour::ui::quadropus
