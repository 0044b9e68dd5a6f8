#include "games/soqquadro/cards.hpp"

#include "engine/built_in.hpp"
#include "engine/text.hpp"

namespace parlour::soqquadro {
namespace {

std::vector<std::string> read_phrases(const Field& list) {
    std::vector<std::string> phrases;
    for (const Field& field : list.items()) {
        phrases.emplace_back(trimmed(field.text(longest_feature)));
        if (phrases.back().empty()) {
            field.refuse(Cause::of("this is empty"));
        }
    }
    return phrases;
}

Cards built_in_cards(std::string_view path) {
    const Json file = built_in(path);
    return read_cards(Field(file)["cards"]);
}

/// Without its region.
std::string base_of(std::string_view language) {
    return std::string(language.substr(0, language.find('_')));
}

struct Glossary {
    /// From any language's wording, in lower case.
    std::map<std::string, std::string> english;
    /// By language, from English.
    std::map<std::string, std::map<std::string, std::string>> wordings;
};

const Glossary& glossary() {
    static const Glossary all = [] {
        Glossary made;
        const Json languages = built_in("soqquadro/features.json");
        for (const auto& [language, words] : languages.items()) {
            for (const auto& [word, english] : words.items()) {
                made.english[lowered(word)] = lowered(english.get<std::string>());
                made.wordings[language].emplace(lowered(english.get<std::string>()), word);
                made.wordings["en"].emplace(lowered(english.get<std::string>()), english);
            }
        }
        return made;
    }();
    return all;
}

std::optional<std::string> wording_of(const std::string& english, std::string_view language) {
    const auto wordings = glossary().wordings.find(base_of(language));
    return wordings != glossary().wordings.end() && wordings->second.contains(english)
               ? std::optional(wordings->second.at(english))
               : std::nullopt;
}

bool is_picture(std::string_view picture) {
    for (const std::string_view start : {"data:image/png;base64,", "data:image/jpeg;base64,"}) {
        if (picture.starts_with(start)) {
            return std::ranges::all_of(picture.substr(start.size()), [](unsigned char letter) {
                return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '+' || letter == '/' ||
                       letter == '=';
            });
        }
    }
    return picture.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/-") == std::string_view::npos;
}

} // namespace

std::string Card::identity() const {
    std::vector<std::string> words(features.size());
    std::ranges::transform(features, words.begin(), lowered);
    std::ranges::sort(words);
    return words.size() == 1 ? words.front() : words.front() + " + " + words.back();
}

const Cards& house_cards() {
    static const Cards cards = built_in_set("house", "en");
    return cards;
}

Cards built_in_set(std::string_view set, std::string_view language) {
    const std::string stem = "soqquadro/decks/" + std::string(set) + '.';
    const bool has_own = has_built_in(stem + base_of(language) + ".json");
    Cards cards = built_in_cards(stem + (has_own ? base_of(language) + ".json" : "json"));
    for (Card& card : cards) {
        card.language = has_own ? language : "en";
    }
    return cards;
}

std::string english_feature(std::string_view feature) {
    const auto found = glossary().english.find(lowered(feature));
    return found == glossary().english.end() ? lowered(feature) : found->second;
}

Card worded_in(Card card, std::string_view language, std::string_view hosts_language) {
    bool all_known = true;
    for (std::string& feature : card.features) {
        const std::string english = english_feature(feature);
        const auto is_written_in = [&](std::string_view source) {
            return lowered(wording_of(english, source).value_or("")) == lowered(feature);
        };
        // An English "rose" is no French "pink".
        const bool is_known = !card.language.empty() || is_written_in("en") || is_written_in(hosts_language);
        const std::optional<std::string> wording = is_known ? wording_of(english, language) : std::nullopt;
        all_known = all_known && wording;
        if (wording && !is_written_in(language)) {
            feature = *wording;
        }
    }
    if (all_known && !card.language.empty()) {
        card.language = language;
    }
    return card;
}

int count_in(const Cards& cards, Deck deck, int set) {
    return static_cast<int>(
        std::ranges::count_if(cards, [=](const Card& card) { return card.deck == deck && card.set == set; }));
}

std::map<Deck, Deck> join_thin_decks(Cards& cards, int set) {
    std::map<Deck, Deck> joined;
    const auto join_if_thin = [&](Deck from, Deck to) {
        if (const int count = count_in(cards, from, set); count == 0 || count >= fewest_cards_in_deck) {
            return;
        }
        for (Card& card : cards) {
            if (card.set == set && card.deck == from) {
                card.deck = to;
            }
        }
        for (auto& [earlier, home] : joined) {
            home = home == from ? to : home;
        }
        joined[from] = to;
    };
    const int yellow = count_in(cards, Deck::yellow, set);
    const int green = count_in(cards, Deck::green, set);
    join_if_thin(Deck::red, Deck::yellow);
    join_if_thin(Deck::yellow, Deck::green);
    for (const Deck harder : {Deck::yellow, Deck::red}) {
        if (count_in(cards, harder, set) > 0) {
            join_if_thin(Deck::green, harder);
        }
    }
    // One that cards only passed through has joined nothing.
    std::erase_if(joined, [&](const auto& move) {
        return (move.first == Deck::yellow && yellow == 0) || (move.first == Deck::green && green == 0);
    });
    return joined;
}

Cause wrong_number_of_features(std::size_t count) {
    return Cause::of("a card has one or two features, and this one has %1").with(count);
}

std::size_t size_of_pictures(const Cards& cards) {
    std::size_t size = 0;
    for (const Card& card : cards) {
        for (const std::string& picture : card.pictures) {
            size += picture.size();
        }
    }
    return size;
}

std::vector<std::string> read_pictures(const Field& list) {
    std::vector<std::string> pictures;
    for (const Field& field : list.items_if_any()) {
        if (!is_picture(pictures.emplace_back(field.text(longest_picture)))) {
            field.expected(Cause::of("a picture's name, or a data: URL of a PNG or JPEG"));
        }
    }
    return pictures;
}

Card read_card(const Field& field) {
    const Field deck = field["deck"];
    Card card{static_cast<Deck>(deck.index_among(deck_names, lowered(trimmed(deck.text())))),
              read_phrases(field["features"])};
    if (card.features.empty() || card.features.size() > most_features) {
        field["features"].refuse(wrong_number_of_features(card.features.size()));
    }
    if (field["examples"].present()) {
        card.examples = read_phrases(field["examples"]);
    }
    card.pictures = read_pictures(field["pictures"]);
    return card;
}

Cards read_cards(const Field& list) {
    const std::vector<Field> fields = list.items();
    if (fields.size() > most_cards) {
        list.refuse(Cause::of("more than the limit of 10,000 cards"));
    }
    Cards cards(fields.size());
    std::ranges::transform(fields, cards.begin(), read_card);
    if (size_of_pictures(cards) > all_pictures) {
        list.refuse(Cause::of("a deck's pictures can have at most 4 MB"));
    }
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
        if (!std::ranges::all_of(card.pictures, &std::string::empty)) {
            written["pictures"] = card.pictures;
        }
    }
    return list;
}

Json check_deck(const Field& file, Warnings& warnings) {
    const Cards cards = read_cards(file["cards"]);
    std::map<std::string, std::size_t> seen;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (const auto [first, fresh] = seen.emplace(cards[index].identity(), index); !fresh) {
            warnings.push_back(
                Cause::in_english("cards[%1] is a duplicate of cards[%2]").with(index).with(first->second));
        }
    }
    Cards dealt = cards;
    if (std::ssize(cards) < fewest_cards_in_deck) {
        warnings.push_back(Cause::in_english("the deck is thin: it has %1 of the 7 cards that a game needs")
                               .with(cards.size()));
    } else {
        for (const auto& [from, to] : join_thin_decks(dealt)) {
            warnings.push_back(Cause::in_english("the %1 deck is thin, so in a game it joins the %2 one")
                                   .with(name_of(from, deck_names))
                                   .with(name_of(to, deck_names)));
        }
    }
    return {{"cards", write_cards(cards)}};
}

} // namespace parlour::soqquadro
