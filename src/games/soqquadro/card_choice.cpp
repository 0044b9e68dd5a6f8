#include "games/soqquadro/card_choice.hpp"

namespace parlour::soqquadro {

void deal_sets(Setup& setup, const CardChoice& table, std::span<const CardChoice> seats,
               const CardSource& source) {
    std::vector<CardChoice> sets;
    const auto number_of = [&](CardChoice choice) {
        // The host's own cards are the same in any language.
        choice.language = std::ranges::count(set_names, choice.set) > 0 ? choice.language : "";
        const auto set = static_cast<int>(std::ranges::find(sets, choice) - sets.begin());
        if (set == std::ssize(sets)) {
            Cards cards = source(sets.emplace_back(choice));
            for (Card& card : cards) {
                card.set = set;
                setup.cards.push_back(std::move(card));
            }
        }
        return set;
    };
    number_of(table);
    std::vector<CardChoice> own;
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
        const CardChoice& wish = seats[seat];
        own.push_back({wish.set.empty() ? table.set : wish.set,
                       wish.language.empty() ? table.language : wish.language});
        setup.players[seat].set = number_of(own.back());
        setup.players[seat].language = wish.language;
    }
    const auto is_like_the_first = [&](const CardChoice& choice) { return choice == own.front(); };
    const auto reads_the_tables = [&](const CardChoice& choice) {
        return choice.language == table.language && choice.set != "pictures";
    };
    if (std::ranges::all_of(own, is_like_the_first)) {
        setup.challenge_set = setup.players.front().set;
    } else if (!std::ranges::all_of(own, reads_the_tables)) {
        setup.challenge_set = number_of({"pictures", table.language});
    }
}

} // namespace parlour::soqquadro
