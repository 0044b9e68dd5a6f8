#pragma once

#include "games/soqquadro/cards.hpp"

/// The words of people's lists, in any of Parlour's languages, whatever their case and accents.
namespace parlour::soqquadro {

struct Heading {
    enum Kind : std::uint8_t { level, feature, example };

    Kind kind = feature;
    /// "feature 2" has 2, and "feature" 0.
    int number = 0;
    /// Of two for the same thing, the lower counts. Parlour's own have 0.
    std::size_t rank = 0;

    auto operator<=>(const Heading&) const = default;
};

std::optional<Heading> heading_of(const std::string& cell);

/// "Easy", "red", "5" or "10 points".
struct Level {
    std::optional<Deck> deck;
    double number = 0;
};

std::optional<Level> level_of(std::string_view cell);

/// 1, 2 and 3 are the three decks. Any other scale is cut into thirds, and a boundary goes to the easier
/// deck.
class Scale {
public:
    void add(const Level& level);
    Deck deck_of(const Level& level) const;

private:
    std::set<double> numbers_;
};

/// The middle of a bingo card.
bool is_free_square(std::string_view cell);

} // namespace parlour::soqquadro
