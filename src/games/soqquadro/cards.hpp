#pragma once

#include "engine/game_entry.hpp"

#include <array>

namespace parlour::soqquadro {

enum class Deck : std::uint8_t { green, yellow, red };

inline constexpr std::array all_decks{Deck::green, Deck::yellow, Deck::red};
inline constexpr std::array<std::string_view, 3> deck_names{"green", "yellow", "red"};

/// Six hands and a challenge can be out at once.
inline constexpr int fewest_cards_in_deck = 7;
inline constexpr std::size_t most_cards = 10'000;
inline constexpr std::size_t longest_feature = 80;

inline int value_of(Deck deck) {
    return static_cast<int>(deck) + 1;
}

inline std::size_t features_in(Deck deck) {
    return deck == Deck::green ? 1 : 2;
}

struct Card {
    Deck deck = Deck::green;
    std::vector<std::string> features;
    /// Objects that would do, to show the table if it asks.
    std::vector<std::string> examples;

    int value() const { return value_of(deck); }
    /// The same for cards that ask for the same thing, whatever the case and order of their features.
    std::string identity() const;
};

using Cards = std::vector<Card>;

/// Letters, properties and colours.
const Cards& house_cards();

inline constexpr std::array<std::string_view, 3> set_names{"house", "pictures", "garden"};
/// One of `set_names`, in English unless the language ("it") has a set of its own.
Cards built_in_set(std::string_view set, std::string_view language);
/// The English word for a feature of the built-in sets, which is what its picture is called.
std::string english_feature(std::string_view feature);

int count_in(const Cards& cards, Deck deck);

Card read_card(const Field& field);
Cards read_cards(const Field& list);
Json write_cards(const Cards& cards);

/// Validates a deck file, and warns of duplicates and thin decks.
Json check_deck(const Field& file, Warnings& warnings);

} // namespace parlour::soqquadro
