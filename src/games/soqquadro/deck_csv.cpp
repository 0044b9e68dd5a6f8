#include "games/soqquadro/deck_csv.hpp"

#include "engine/csv.hpp"

namespace parlour::soqquadro {

std::string deck_as_csv(const Cards& cards, char separator) {
    std::vector<std::vector<std::string>> rows{{"deck", "feature 1", "feature 2"}};
    for (const Card& card : cards) {
        std::vector<std::string> row{name_of(card.deck, deck_names)};
        row.insert(row.end(), card.features.begin(), card.features.end());
        row.resize(3);
        row.insert(row.end(), card.examples.begin(), card.examples.end());
        while (rows[0].size() < row.size()) {
            rows[0].push_back("example " + std::to_string(rows[0].size() - 2));
        }
        rows.push_back(std::move(row));
    }
    return csv::write(rows, separator);
}

} // namespace parlour::soqquadro
