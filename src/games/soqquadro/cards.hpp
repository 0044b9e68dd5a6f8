#pragma once

#include "party/game_entry.hpp"

namespace parlour::soqquadro {

enum class Deck : std::uint8_t { green, yellow, red };

inline constexpr std::array all_decks{Deck::green, Deck::yellow, Deck::red};
inline constexpr std::array<std::string_view, 3> deck_names{"green", "yellow", "red"};

/// Six hands and a challenge can be out at once.
inline constexpr int fewest_cards_in_deck = 7;
inline constexpr std::size_t most_cards = 10'000;
inline constexpr std::size_t longest_feature = 200;
inline constexpr std::size_t most_features = 2;
/// In characters: one picture of the user's own, and all those of a deck or a game.
inline constexpr std::size_t longest_picture = 32'000;
inline constexpr std::size_t all_pictures = 4'000'000;

inline int value_of(Deck deck) {
    return static_cast<int>(deck) + 1;
}

struct Card {
    Deck deck = Deck::green;
    std::vector<std::string> features;
    /// Objects that would do, to show the table if it asks.
    std::vector<std::string> examples;
    /// For each feature: a built-in picture's name, a `data:` URL, or empty for the one that its word has.
    std::vector<std::string> pictures = {};
    /// In a game whose seats draw from different sets, which one it is of.
    int set = 0;
    /// What a built-in card is worded in. The host's own cards have none.
    std::string language = {};

    int value() const { return value_of(deck); }
    std::string picture_of(std::size_t feature) const {
        return feature < pictures.size() ? pictures[feature] : "";
    }
    /// The same for cards that ask for the same thing, whatever the case and order of their features.
    std::string identity() const;
    bool operator==(const Card&) const = default;
};

using Cards = std::vector<Card>;

/// Letters, properties and colours.
const Cards& house_cards();

inline constexpr std::array<std::string_view, 3> set_names{"house", "pictures", "garden"};
/// One of `set_names`, in English unless the language ("it", "pt_BR") has a set of its own.
Cards built_in_set(std::string_view set, std::string_view language);
/// The English word for a feature of the built-in sets, which is what its picture is called.
std::string english_feature(std::string_view feature);

/// The card with each feature that Parlour knows in another language. One with a letter keeps its `language`,
/// as a thing's initial does not translate. The host's own cards are taken to be in English or in
/// `hosts_language`.
Card worded_in(Card card, std::string_view language, std::string_view hosts_language = "en");

int count_in(const Cards& cards, Deck deck, int set = 0);
/// A deck of one to six cards joins the next easier one, and a green one that is still thin the next harder
/// one that has cards. Gives each deck that joined another, with the one in which it ended.
std::map<Deck, Deck> join_thin_decks(Cards& cards, int set = 0);
Cause wrong_number_of_features(std::size_t count);
std::size_t size_of_pictures(const Cards& cards);

std::vector<std::string> read_pictures(const Field& list);
Card read_card(const Field& field);
Cards read_cards(const Field& list);
Json write_cards(const Cards& cards);

/// Validates a deck file, and warns of duplicates and thin decks.
Json check_deck(const Field& file, Warnings& warnings);

} // namespace parlour::soqquadro
