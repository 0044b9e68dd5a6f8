#include "games/soqquadro/list_words.hpp"

#include "engine/built_in.hpp"
#include "engine/text.hpp"

#include <sstream>

namespace parlour::soqquadro {
namespace {

constexpr std::size_t longest_known_word = 40;
constexpr std::string_view digits = "0123456789";

/// Its key in headings.json, or nothing.
std::string meaning_of(std::string_view word) {
    static const auto meanings = [] {
        std::map<std::string, std::string, std::less<>> all;
        const Json words = built_in("soqquadro/headings.json");
        for (const auto& [meaning, spellings] : words.items()) {
            for (const Json& spelling : spellings) {
                all[bare_letters(spelling.get<std::string>())] = meaning;
            }
        }
        return all;
    }();
    const auto found = word.size() > longest_known_word ? meanings.end() : meanings.find(bare_letters(word));
    return found == meanings.end() ? "" : found->second;
}

std::optional<std::size_t> place_in(std::span<const std::string_view> words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

constexpr std::array<std::string_view, 4> level_headings{"deck", "difficulty", "level", "points"};
constexpr std::array<std::string_view, 6> feature_headings{"features", "item", "thing",
                                                           "word",     "text", "card"};

} // namespace

std::optional<Heading> heading_of(const std::string& cell) {
    // A separator would go with the punctuation.
    if (cell.size() > longest_known_word || cell.find_first_of(",;\t|") != std::string::npos) {
        return std::nullopt;
    }
    const std::string bare = bare_letters(cell);
    const std::string number = bare.substr(bare.find_last_not_of(digits) + 1);
    const std::string meaning = meaning_of(bare.substr(0, bare.size() - number.size()));
    if ((meaning == "features" || meaning == "examples") && number.size() < 6) {
        return Heading{meaning == "features" ? Heading::feature : Heading::example,
                       number.empty() ? 0 : std::stoi(number)};
    }
    if (const std::optional<std::size_t> rank = place_in(feature_headings, meaning); rank && number.empty()) {
        return Heading{Heading::feature, 0, *rank};
    }
    const std::optional<std::size_t> rank = place_in(level_headings, meaning);
    return rank && number.empty() ? std::optional(Heading{Heading::level, 0, *rank}) : std::nullopt;
}

std::optional<Level> level_of(std::string_view cell) {
    if (cell.size() > longest_known_word) {
        return std::nullopt;
    }
    // "Easy (1 point)".
    if (const auto deck = place_in(deck_names, meaning_of(cell.substr(0, cell.find('('))))) {
        return Level{static_cast<Deck>(*deck)};
    }
    const std::size_t first = cell.find_first_of(digits);
    if (first == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t end = std::min(cell.find_first_not_of("0123456789.,", first), cell.size());
    const std::string unit = bare_letters(cell.substr(0, first)) + bare_letters(cell.substr(end));
    if (!unit.empty() && !place_in(level_headings, meaning_of(unit))) {
        return std::nullopt;
    }
    std::string figure(cell.substr(first, end - first));
    std::ranges::replace(figure, ',', '.');
    std::istringstream reader(figure);
    reader.imbue(std::locale::classic());
    Level level;
    reader >> level.number;
    level.number *= cell.starts_with('-') ? -1 : 1;
    return level;
}

void Scale::add(const Level& level) {
    if (!level.deck) {
        numbers_.insert(level.number);
    }
}

Deck Scale::deck_of(const Level& level) const {
    if (level.deck || numbers_.empty()) {
        return level.deck.value_or(Deck::green);
    }
    if (std::ranges::includes(std::array{1.0, 2.0, 3.0}, numbers_)) {
        return static_cast<Deck>(std::clamp(static_cast<int>(level.number), 1, 3) - 1);
    }
    // So that 0.2 is on the boundary of 0.1 to 0.4.
    const double range = (*numbers_.rbegin() - *numbers_.begin()) * (1 + 1e-9);
    const double thirds = 3 * (level.number - *numbers_.begin());
    return thirds <= range ? Deck::green : (thirds <= 2 * range ? Deck::yellow : Deck::red);
}

bool is_free_square(std::string_view cell) {
    return meaning_of(cell) == "free";
}

} // namespace parlour::soqquadro
