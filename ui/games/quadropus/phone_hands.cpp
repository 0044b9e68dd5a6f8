#include "ui/games/quadropus/phone_hands.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/table/theme.hpp"

namespace parlour::ui::quadropus {
namespace {

constexpr std::array seat_ids{"red-upper", "red-lower", "green-upper", "green-lower"};

std::vector<PhoneView::Row> swap_rows(Match& match, std::size_t seat, const Callback& chosen) {
    const Team team = team_at(seat);
    const auto swaps = match.swaps(team);
    std::vector<PhoneView::Row> rows;
    for (std::size_t index = 0; index < swaps.size() && swaps.size() > 1; ++index) {
        rows.push_back({.buttons = {{.id = "swap " + QString::number(index),
                                     .text = swap_words(*swaps[index]),
                                     .action =
                                         [&match, team, index, seat, chosen] {
                                             match.choose_swap(team, index, seat);
                                             chosen();
                                         },
                                     .chosen = match.swap_chosen_at(team, seat) == index}}});
    }
    return rows;
}

PhoneView::Row symbol_row(Match& match, std::size_t seat, std::size_t hand, const Callback& chosen) {
    const Team team = team_at(seat);
    PhoneView::Row row{.label = hand_name(hand)};
    row.label[0] = row.label[0].toUpper();
    for (const Symbol symbol : rules::all_symbols) {
        row.buttons.push_back({QString("hand %1 %2").arg(hand).arg(static_cast<int>(symbol)), name_of(symbol),
                               [&match, team, hand, symbol, seat, chosen] {
                                   match.choose(team, hand, symbol, seat);
                                   chosen();
                               },
                               theme::card, picture_of(symbol),
                               match.symbol_chosen_at(team, hand, seat) == symbol});
    }
    return row;
}

} // namespace

Team team_at(std::size_t seat) {
    return seat < 2 ? Team::red : Team::green;
}

std::vector<PhoneSeat> seats_for_phones(Way way) {
    const std::size_t people = bot_of(way) ? 2 : 4;
    std::vector<PhoneSeat> seats;
    for (std::size_t seat = 0; seat < people && way != Way::referee; ++seat) {
        const QString words = seat % 2 == 0 ? QObject::tr("%1, upper hands") : QObject::tr("%1, lower hands");
        seats.push_back({seat_ids.at(seat), words.arg(name_of(team_at(seat))), colour_of(team_at(seat))});
    }
    return seats;
}

std::vector<PhoneView::Row> choices_for_phone(Match& match, std::size_t seat, const QSet<QString>& taken,
                                              const Callback& chosen) {
    if (match.state().phase == rules::Phase::swap) {
        return swap_rows(match, seat, chosen);
    }
    const bool alone = !taken.contains(seat_ids.at(seat ^ 1U));
    std::vector<PhoneView::Row> rows;
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        if (alone || hand / 2 == seat % 2) {
            rows.push_back(symbol_row(match, seat, hand, chosen));
        }
    }
    return rows;
}

} // namespace parlour::ui::quadropus
