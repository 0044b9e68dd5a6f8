#include "games/soqquadro/reading.hpp"

namespace parlour::soqquadro {

void deal_sets(Setup& setup, const Reading& table, std::span<const Reading> seats, const Stock& stock) {
    std::vector<Reading> sets;
    const auto number_of = [&](Reading reading) {
        // The host's own cards are the same in any language.
        reading.language = std::ranges::count(set_names, reading.set) > 0 ? reading.language : "";
        const auto set = static_cast<int>(std::ranges::find(sets, reading) - sets.begin());
        if (set == std::ssize(sets)) {
            Cards cards = stock(sets.emplace_back(reading));
            setup.mode = count_in(cards, Deck::red) < fewest_cards_in_deck ? Mode::gentle : setup.mode;
            for (Card& card : cards) {
                card.set = set;
                setup.cards.push_back(std::move(card));
            }
        }
        return set;
    };
    number_of(table);
    std::vector<Reading> own;
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
        const Reading& wish = seats[seat];
        own.push_back({wish.set.empty() ? table.set : wish.set,
                       wish.language.empty() ? table.language : wish.language});
        setup.players[seat].set = number_of(own.back());
        setup.players[seat].language = wish.language;
    }
    const auto is_like_the_first = [&](const Reading& reading) { return reading == own.front(); };
    const auto reads_the_tables = [&](const Reading& reading) {
        return reading.language == table.language && reading.set != "pictures";
    };
    if (std::ranges::all_of(own, is_like_the_first)) {
        setup.challenge_set = setup.set_of(0);
    } else if (!std::ranges::all_of(own, reads_the_tables)) {
        setup.challenge_set = number_of({"pictures", table.language});
    }
}

} // namespace parlour::soqquadro
