#include "games/soqquadro/deck_csv.hpp"

#include "engine/built_in.hpp"
#include "engine/csv.hpp"
#include "engine/text.hpp"

namespace parlour::soqquadro {
namespace {

/// The key of a deck file, or the deck, that a word in any of Parlour's languages stands for. Otherwise
/// empty.
std::string meaning_of(std::string_view bare_word) {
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
    const auto found = meanings.find(bare_word);
    return found == meanings.end() ? "" : found->second;
}

std::optional<std::string> deck_called(std::string_view cell) {
    const std::string meaning = meaning_of(bare_letters(cell));
    return std::ranges::count(deck_names, meaning) > 0 ? std::optional(meaning) : std::nullopt;
}

struct Heading {
    /// "deck", "features" or "examples".
    std::string key;
    int number = 0;

    auto operator<=>(const Heading&) const = default;
};

std::optional<Heading> heading_of(const std::string& cell) {
    constexpr std::size_t longest = 40;
    const std::string bare = cell.size() > longest ? "" : bare_letters(cell);
    const std::size_t digits = bare.find_last_not_of("0123456789") + 1;
    const std::string key = meaning_of(bare.substr(0, digits));
    const std::string number = bare.substr(digits);
    const bool known =
        key == "deck" ? number.empty() : (key == "features" || key == "examples") && number.size() < 6;
    // A separator would have gone with the punctuation.
    if (!known || cell.find_first_of(",;\t|") != std::string::npos) {
        return std::nullopt;
    }
    return Heading{key, number.empty() ? 0 : std::stoi(number)};
}

bool is_deck_header(const csv::Row& row) {
    const auto has = [&](std::string_view key) {
        return std::ranges::any_of(row, [key](const std::string& cell) {
            const std::optional<Heading> heading = heading_of(cell);
            return heading && heading->key == key && heading->number <= 1;
        });
    };
    return has("deck") && has("features");
}

/// A quote that was left open can be closed by a later row's, and the rows between are then all one cell.
bool has_swallowed_a_card(std::string_view cell) {
    const std::size_t line = cell.find('\n');
    const std::size_t end = cell.find_first_of(",;\t", line);
    return end != std::string_view::npos && deck_called(cell.substr(line, end - line));
}

class Columns {
public:
    explicit Columns(const csv::Row& header) : header_(header), ignored_(header.size(), true) {
        for (std::size_t index = 0; index < header.size(); ++index) {
            if (const std::optional<Heading> heading = heading_of(header[index])) {
                ignored_[index] = false;
                if (!places_.emplace(*heading, index).second) {
                    throw Fault(Cause::of("two columns are called %1").with(in_quotes(header[index])));
                }
            }
        }
    }

    Json card_in(const csv::Row& row) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            if (has_swallowed_a_card(row[index])) {
                throw Fault(Cause::of("a quote is opened here and never closed"));
            }
            if (index >= header_.size() && !row[index].empty()) {
                throw Fault(Cause::of("%1 is under no heading; a cell with a separator in it needs quotes")
                                .with(in_quotes(row[index])));
            }
            if (!row[index].empty() && ignored_[index]) {
                lost_.insert(index);
            }
        }
        Json card = {{"deck", ""}, {"features", Json::array()}};
        for (const auto& [heading, index] : places_) {
            if (index >= row.size() || row[index].empty()) {
                continue;
            }
            if (heading.key == "deck") {
                card["deck"] = deck_called(row[index]).value_or(row[index]);
            } else {
                card[heading.key].push_back(row[index]);
            }
        }
        return card;
    }

    void name_the_ignored(Warnings& warnings) const {
        for (std::size_t index = 0; index < header_.size(); ++index) {
            if (ignored_[index] && !header_[index].empty()) {
                warnings.push_back(Cause::of("the column %1 is ignored").with(in_quotes(header_[index])));
            } else if (lost_.contains(index)) {
                warnings.push_back(Cause::of("column %1 has no heading, and is ignored").with(index + 1));
            }
        }
    }

private:
    csv::Row header_;
    std::vector<bool> ignored_;
    std::map<Heading, std::size_t> places_;
    /// The ignored columns that have held something.
    std::set<std::size_t> lost_;
};

} // namespace

std::optional<Json> deck_from_sheet(std::string_view bytes, Warnings& warnings) {
    std::optional<Columns> columns;
    Cards cards;
    const bool found = csv::read(bytes, is_deck_header, [&](const csv::Row& row, int line) {
        try {
            if (!columns) {
                columns.emplace(row);
                return;
            }
            if (cards.size() == most_cards) {
                throw Fault(Cause::of("more than the limit of 10,000 cards"));
            }
            const Json card = columns->card_in(row);
            cards.push_back(read_card(Field(card)));
        } catch (const Fault& fault) {
            throw Fault::at_line(line, fault.cause());
        }
    });
    if (!found || !columns) {
        return std::nullopt;
    }
    columns->name_the_ignored(warnings);
    return std::optional<Json>(std::in_place, Json{{"kind", "deck"}, {"cards", write_cards(cards)}});
}

std::string deck_as_csv(const Cards& cards, char separator) {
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
    return csv::write(rows, separator);
}

} // namespace parlour::soqquadro
