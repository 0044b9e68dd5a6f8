#include "engine/limits.hpp"
#include "engine/record.hpp"
#include "party/ledger.hpp"

#include <charconv>

namespace parlour::party {
namespace {

int read_count(const Field& field) {
    return field.integer_or(0, 0, highest_count);
}

int read_merit(const Field& field) {
    return field.integer(-highest_count, highest_count);
}

std::int64_t read_large(const Field& field) {
    return field.integer_or(std::int64_t{0}, 0, limits::seed);
}

GuestId read_id(const Field& field) {
    return static_cast<GuestId>(read_large(field));
}

std::vector<int> read_counts(const Field& field) {
    std::vector<int> counts;
    std::ranges::transform(field.items_if_any(), std::back_inserter(counts), read_count);
    return counts;
}

std::map<std::string, std::vector<int>> read_dice(const Field& field) {
    std::map<std::string, std::vector<int>> dice;
    for (const auto& [die, counts] : field.members()) {
        dice[die] = read_counts(counts);
    }
    return dice;
}

Feats read_feats(const Field& field) {
    Feats feats;
    for (const auto& [kind, figure] : field.members()) {
        feats[kind] = read_merit(figure);
    }
    return feats;
}

Tally read_tally(const Field& field) {
    Tally tally{read_count(field["rounds"]),  read_count(field["wins"]),
                read_count(field["streak"]),  read_count(field["longest_streak"]),
                read_count(field["choices"]), read_count(field["best_choices"])};
    for (const auto& [category, merit] : field["best"].members()) {
        tally.best[category] = read_merit(merit);
    }
    for (const Field& pair : field["stars"].items()) {
        const std::vector<Field> parts = pair.items();
        if (parts.size() != 2) {
            pair.expected(Cause::of("a stage and its stars"));
        }
        tally.stars[read_count(parts[0])] = parts[1].integer(0, 3);
    }
    tally.daily_day = read_count(field["daily_day"]);
    tally.daily_streak = read_count(field["daily_streak"]);
    tally.level = read_count(field["expedition_level"]);
    return tally;
}

/// So that a full page stays within what a file may hold.
constexpr std::size_t most_values_in_a_round = limits::values / Ledger::page_length / 2;

std::size_t values_in(const Json& value) {
    std::size_t count = 1;
    if (value.is_structured()) {
        for (const Json& part : value) {
            count += values_in(part);
        }
    }
    return count;
}

Ledger::Round read_round(const Field& field) {
    if (values_in(field.json()) > most_values_in_a_round) {
        field.expected(Cause::of("a list of at most %1").with(most_values_in_a_round));
    }
    Result result{.round = field["round"].text(),
                  .category = field["way"].text_or(),
                  .players = {},
                  .points = read_count(field["points"]),
                  .choices = read_count(field["choices"]),
                  .best_choices = read_count(field["best_choices"]),
                  .stage = read_count(field["stage"]),
                  .stars = field["stars"].integer_or(0, 0, 3),
                  .dice = read_dice(field["dice"]),
                  .day = read_count(field["day"]),
                  .trail = read_counts(field["trail"]),
                  .once_a_night = field["once_a_night"].text_or(),
                  .prize = field["prize"].boolean_or(false),
                  .level = read_count(field["expedition_level"])};
    for (const Field& player : field["players"].items()) {
        result.players.push_back(
            {read_id(player["guest"]), player["won"].boolean_or(false),
             player["merit"].set() ? std::optional(read_merit(player["merit"])) : std::nullopt,
             player["points"].set() ? std::optional(player["points"].integer(-highest_count, highest_count))
                                    : std::nullopt,
             read_feats(player["feats"])});
    }
    return {field["game"].text(), std::move(result), read_large(field["time"]), read_count(field["evening"])};
}

/// What has its type's default is left out.
template <class Value>
void note(Json& object, const char* key, const Value& value) {
    if (value != Value()) {
        object[key] = value;
    }
}

Json write_round(const Ledger::Round& round) {
    const Result& result = round.result;
    Json line = {{"round", result.round},
                 {"game", round.game},
                 {"time", round.time},
                 {"evening", round.evening},
                 {"players", Json::array()}};
    for (const auto& [guest, won, merit, points, feats] : result.players) {
        Json& player = line["players"].emplace_back(Json{{"guest", guest}, {"won", won}});
        note(player, "merit", merit ? Json(*merit) : Json());
        note(player, "points", points ? Json(*points) : Json());
        note(player, "feats", feats);
    }
    note(line, "way", result.category);
    note(line, "points", result.points);
    note(line, "choices", result.choices);
    note(line, "best_choices", result.best_choices);
    note(line, "stage", result.stage);
    note(line, "stars", result.stars);
    note(line, "dice", result.dice);
    note(line, "day", result.day);
    note(line, "trail", result.trail);
    note(line, "once_a_night", result.once_a_night);
    note(line, "prize", result.prize);
    note(line, "expedition_level", result.level);
    return line;
}

OlderTotals read_totals(const Field& field) {
    OlderTotals totals;
    for (const Field& guest : field["guests"].items_if_any()) {
        for (const auto& [game, tally] : guest["games"].members()) {
            totals.accounts[read_id(guest["id"])][game] = read_tally(tally);
        }
    }
    for (const Field& own : field["tonight"].items_if_any()) {
        Score score{read_id(own["guest"]),
                    read_count(own["points"]),
                    read_count(own["wins"]),
                    read_count(own["rounds"]),
                    {},
                    read_feats(own["feats"])};
        for (const Field& game : own["scored_once"].items_if_any()) {
            score.scored_once.insert(game.text());
        }
        totals.tonight.emplace(score.guest, Score{score.guest}).first->second.add(score);
    }
    for (const auto& [category, run] : field["best_runs"].members()) {
        totals.best_runs[category] = {read_id(run["guest"]), read_counts(run["trail"])};
    }
    totals.dice = read_dice(field["dice"]);
    for (const Field& round : field["settled"].items_if_any()) {
        totals.rounds.insert(round.text());
    }
    return totals;
}

Json write_totals(const OlderTotals& totals) {
    Json all = {{"dice", totals.dice}, {"settled", totals.rounds}};
    for (const auto& [guest, games] : totals.accounts) {
        all["guests"].push_back({{"id", guest}, {"games", write_tallies(games)}});
    }
    for (const auto& [guest, score] : totals.tonight) {
        all["tonight"].push_back({{"guest", guest},
                                  {"points", score.points},
                                  {"wins", score.wins},
                                  {"rounds", score.rounds},
                                  {"scored_once", score.scored_once},
                                  {"feats", score.feats}});
    }
    for (const auto& [category, run] : totals.best_runs) {
        all["best_runs"][category] = {{"guest", run.guest}, {"trail", run.trail}};
    }
    return all;
}

} // namespace

Json write_tallies(const Tallies& tallies) {
    Json games = Json::object();
    for (const auto& [game, tally] : tallies) {
        games[game] = {{"rounds", tally.rounds},   {"wins", tally.wins},
                       {"streak", tally.streak},   {"longest_streak", tally.longest_streak},
                       {"choices", tally.choices}, {"best_choices", tally.best_choices},
                       {"best", tally.best},       {"stars", tally.stars}};
        if (tally.level > 0) {
            games[game]["expedition_level"] = tally.level;
        }
        if (tally.daily_day > 0) {
            games[game].update({{"daily_day", tally.daily_day}, {"daily_streak", tally.daily_streak}});
        }
    }
    return games;
}

std::vector<int> Ledger::pages_among(const std::set<std::string>& stems) {
    std::vector<int> pages;
    for (const std::string& stem : stems) {
        int page = 0;
        std::from_chars(stem.data(), std::to_address(stem.end()), page);
        if (page > 0 && page < highest_count && std::to_string(page) == stem) {
            pages.push_back(page);
        }
    }
    std::ranges::sort(pages);
    return pages;
}

std::string Ledger::page_file(int page) {
    return std::string(folder) + '/' + std::to_string(page) + ".json";
}

void Ledger::read_page(int page, const Json& file) {
    const Field root(file);
    check_format(root["format"]);
    std::vector<Round> rounds;
    std::ranges::transform(root["rounds"].items(), std::back_inserter(rounds), read_round);
    const OlderTotals totals = read_totals(root["totals"]);
    const int evening = read_count(root["evening"]);
    last_played_ = read_large(root["last_played"]);

    evening_ = std::max(evening_, evening);
    last_page_ = std::max(last_page_, page);
    older_.raise_to(totals);
    if (!root["totals"].present()) {
        pages_[page];
    }
    for (Round& round : rounds) {
        if (!round.result.round.empty() && find(round.result.round) == nullptr) {
            put(page, std::move(round));
        }
    }
    ++revision_;
}

std::string Ledger::page_text(const std::vector<std::size_t>& rounds, const OlderTotals* totals) const {
    std::string text = "{\"format\":" + std::to_string(current_format) +
                       ",\"evening\":" + std::to_string(evening_) +
                       ",\"last_played\":" + std::to_string(last_played_);
    if (totals != nullptr) {
        text.append(",\n\"totals\":").append(write_totals(*totals).dump());
    }
    text += ",\"rounds\":[";
    for (const std::size_t index : rounds) {
        text.append(index == rounds.front() ? "\n" : ",\n").append(write_round(rounds_[index]).dump());
    }
    return text + "]}\n";
}

std::map<std::string, std::string> Ledger::take_changes() {
    std::map<std::string, std::string> files;
    for (const int page : std::exchange(changed_, {})) {
        files[page_file(page)] = page_text(pages_[page], nullptr);
    }
    for (const auto& [page, totals] : std::exchange(new_totals_, {})) {
        files[page_file(page)] = page_text({}, &totals);
    }
    return files;
}

} // namespace parlour::party
