#include "games/soqquadro/deck_csv.hpp"

#include "engine/csv.hpp"
#include "engine/text.hpp"

#include <map>

namespace parlour::soqquadro {
namespace {

/// "Feature 1" and "feature_1" are both "feature1".
std::string heading_of(const std::string& cell) {
    std::string heading = lowered(cell);
    std::erase_if(heading, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return heading;
}

bool is_numbered(const std::string& heading, std::string_view word) {
    return heading.starts_with(word) && heading.size() > word.size() &&
           heading.find_first_not_of("0123456789", word.size()) == std::string::npos;
}

bool is_deck_header(const csv::Row& row) {
    return std::ranges::count(row, "deck", heading_of) > 0 &&
           std::ranges::count(row, "feature1", heading_of) > 0;
}

struct Columns {
    explicit Columns(const csv::Row& header) : width(header.size()) {
        for (std::size_t index = 0; index < header.size(); ++index) {
            const std::string heading = heading_of(header[index]);
            const bool known =
                heading == "deck" || is_numbered(heading, "feature") || is_numbered(heading, "example");
            if (known && !places.emplace(std::pair(heading.size(), heading), index).second) {
                throw Fault("", "two columns are called " + in_quotes(header[index]));
            }
        }
    }

    Json card_in(const csv::Row& row) const {
        for (std::size_t index = width; index < row.size(); ++index) {
            if (!row[index].empty()) {
                throw Fault("", in_quotes(row[index]) +
                                    " is under no heading; a cell with a separator in it needs quotes");
            }
        }
        Json card = {{"deck", ""}, {"features", Json::array()}};
        for (const auto& [key, index] : places) {
            if (index >= row.size() || row[index].empty()) {
                continue;
            }
            if (key.second == "deck") {
                card["deck"] = row[index];
            } else {
                card[key.second.starts_with("feature") ? "features" : "examples"].push_back(row[index]);
            }
        }
        return card;
    }

    std::size_t width;
    /// By the heading's length first, which puts "example 10" after "example 9".
    std::map<std::pair<std::size_t, std::string>, std::size_t> places;
};

} // namespace

std::optional<Json> deck_from_csv(std::string_view bytes) {
    std::optional<Columns> columns;
    Cards cards;
    const bool found = csv::read(bytes, is_deck_header, [&](const csv::Row& row, int line) {
        try {
            if (!columns) {
                columns.emplace(row);
                return;
            }
            if (cards.size() == most_cards) {
                throw Fault("", "more than the limit of 10,000 cards");
            }
            const Json card = columns->card_in(row);
            cards.push_back(read_card(Field(card)));
        } catch (const Fault& fault) {
            throw Fault("line " + std::to_string(line), fault.cause());
        }
    });
    if (!found) {
        return std::nullopt;
    }
    return std::optional<Json>(std::in_place, Json{{"kind", "deck"}, {"cards", write_cards(cards)}});
}

std::string deck_as_csv(const Cards& cards) {
    std::vector<csv::Row> rows{{"deck", "feature 1", "feature 2"}};
    for (const Card& card : cards) {
        csv::Row row{name_of(card.deck, deck_names)};
        row.insert(row.end(), card.features.begin(), card.features.end());
        row.resize(3);
        row.insert(row.end(), card.examples.begin(), card.examples.end());
        while (rows[0].size() < row.size()) {
            rows[0].push_back("example " + std::to_string(rows[0].size() - 2));
        }
        rows.push_back(std::move(row));
    }
    return csv::write(rows);
}

} // namespace parlour::soqquadro
