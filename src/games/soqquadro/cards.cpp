#include "games/soqquadro/cards.hpp"

#include "engine/built_in.hpp"
#include "engine/text.hpp"

#include <map>

namespace parlour::soqquadro {
namespace {

std::vector<std::string> read_phrases(const Field& list) {
    std::vector<std::string> phrases;
    for (const Field& field : list.items()) {
        phrases.emplace_back(trimmed(field.text(longest_feature)));
        if (phrases.back().empty()) {
            field.refuse("this is empty");
        }
    }
    return phrases;
}

Cards built_in_cards(std::string_view path) {
    const Json file = built_in(path);
    return read_cards(Field(file)["cards"]);
}

} // namespace

std::string Card::identity() const {
    std::vector<std::string> words(features.size());
    std::ranges::transform(features, words.begin(), lowered);
    std::ranges::sort(words);
    return words.size() == 1 ? words.front() : words.front() + " + " + words.back();
}

const Cards& house_cards() {
    static const Cards cards = built_in_cards("soqquadro/decks/house.json");
    return cards;
}

Cards built_in_set(std::string_view set, std::string_view language) {
    const std::string stem = "soqquadro/decks/" + std::string(set) + '.';
    const std::string own = stem + std::string(language) + ".json";
    return built_in_cards(has_built_in(own) ? own : stem + "json");
}

std::string english_feature(std::string_view feature) {
    static const Json languages = built_in("soqquadro/features.json");
    std::string word = lowered(feature);
    for (const Json& words : languages) {
        if (words.contains(word)) {
            return words[word];
        }
    }
    return word;
}

int count_in(const Cards& cards, Deck deck) {
    return static_cast<int>(std::ranges::count(cards, deck, &Card::deck));
}

Card read_card(const Field& field) {
    const Field deck = field["deck"];
    Card card{static_cast<Deck>(deck.index_among(deck_names, lowered(trimmed(deck.text())))),
              read_phrases(field["features"])};
    if (card.features.size() != features_in(card.deck)) {
        field["features"].refuse("a " + name_of(card.deck, deck_names) + " card needs " +
                                 (card.deck == Deck::green ? "one feature" : "two features") +
                                 ", and this one has " + std::to_string(card.features.size()));
    }
    if (field["examples"].present()) {
        card.examples = read_phrases(field["examples"]);
    }
    return card;
}

Cards read_cards(const Field& list) {
    const std::vector<Field> fields = list.items();
    if (fields.size() > most_cards) {
        list.refuse("more than the limit of 10,000 cards");
    }
    Cards cards(fields.size());
    std::ranges::transform(fields, cards.begin(), read_card);
    return cards;
}

Json write_cards(const Cards& cards) {
    Json list = Json::array();
    for (const Card& card : cards) {
        Json& written = list.emplace_back();
        written["deck"] = name_of(card.deck, deck_names);
        written["features"] = card.features;
        if (!card.examples.empty()) {
            written["examples"] = card.examples;
        }
    }
    return list;
}

Json check_deck(const Field& file, Warnings& warnings) {
    const Cards cards = read_cards(file["cards"]);
    std::map<std::string, std::size_t> seen;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (const auto [first, fresh] = seen.emplace(cards[index].identity(), index); !fresh) {
            warnings.push_back("cards[" + std::to_string(index) + "] is a duplicate of cards[" +
                               std::to_string(first->second) + "]");
        }
    }
    for (const Deck deck : all_decks) {
        if (const int count = count_in(cards, deck); count < fewest_cards_in_deck) {
            warnings.push_back("the " + name_of(deck, deck_names) + " deck is thin: it has " +
                               std::to_string(count) + " of the 7 cards that a game needs");
        }
    }
    return {{"cards", write_cards(cards)}};
}

} // namespace parlour::soqquadro
