#include "engine/limits.hpp"
#include "engine/record.hpp"
#include "party/guest_book.hpp"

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

Result read_result(const Field& field) {
    Result result{.round = field["round"].text(),
                  .category = field["way"].text(),
                  .points = read_count(field["points"]),
                  .choices = read_count(field["choices"]),
                  .best_choices = read_count(field["best_choices"]),
                  .stage = read_count(field["stage"]),
                  .stars = field["stars"].integer(0, 3),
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
             player["points"].set() ? std::optional(read_count(player["points"])) : std::nullopt,
             read_feats(player["feats"])});
    }
    return result;
}

Json write_result(const Result& result) {
    Json players = Json::array();
    for (const auto& [guest, won, merit, points, feats] : result.players) {
        players.push_back({{"guest", guest},
                           {"won", won},
                           {"merit", merit ? Json(*merit) : Json()},
                           {"points", points ? Json(*points) : Json()},
                           {"feats", feats}});
    }
    return {
        {"round", result.round},   {"way", result.category},          {"players", players},
        {"points", result.points}, {"choices", result.choices},       {"best_choices", result.best_choices},
        {"stage", result.stage},   {"stars", result.stars},           {"dice", result.dice},
        {"day", result.day},       {"trail", result.trail},           {"once_a_night", result.once_a_night},
        {"prize", result.prize},   {"expedition_level", result.level}};
}

} // namespace

Json GuestBook::write(const Tallies& tallies) {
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

GuestBook GuestBook::read(const Json& file) {
    const Field root(file);
    check_format(root["format"]);
    GuestBook book;
    for (const Field& field : root["guests"].items()) {
        const GuestId id = read_id(field["id"]);
        const bool removed = field["removed"].boolean_or(false);
        if (id != GuestId::nobody) {
            book.roster_.restore({id, removed ? "" : field["name"].text(),
                                  field["avatar"].integer_or(0, 0, avatar_count - 1),
                                  read_large(field["seen"]), read_id(field["merged_into"]), removed});
        }
        Account& account = book.accounts_[id];
        for (const auto& [game, tally] : field["games"].members()) {
            account.games[game] = read_tally(tally);
        }
        account.text = field["games"].present() ? field["games"].json().dump() : "";
    }
    for (const Field& score : root["tonight"].items()) {
        book.evening_.push_back({read_id(score["guest"]),
                                 read_count(score["points"]),
                                 read_count(score["wins"]),
                                 read_count(score["rounds"]),
                                 {},
                                 read_feats(score["feats"])});
        for (const Field& game : score["scored_once"].items_if_any()) {
            book.evening_.back().scored_once.insert(game.text());
        }
    }
    for (const auto& [category, run] : root["best_runs"].members()) {
        book.best_runs_[category] = {read_id(run["guest"]), read_counts(run["trail"])};
    }
    book.last_played_ = read_large(root["last_played"]);
    book.dice_ = read_dice(root["dice"]);
    for (const auto& [game, latest] : root["latest"].members()) {
        book.latest_[game] = {read_result(latest), read_large(latest["time"]),
                              latest["tonight"].boolean_or(true)};
    }
    for (const Field& round : root["settled"].items()) {
        book.settled_.push_back(round.text());
    }
    return book;
}

std::string GuestBook::text() const {
    const auto games_of = [this](GuestId id) -> std::string {
        const auto account = accounts_.find(id);
        if (account == accounts_.end()) {
            return "{}";
        }
        if (account->second.text.empty()) {
            account->second.text = write(account->second.games).dump();
        }
        return account->second.text;
    };
    const auto number = [](GuestId id) { return std::to_string(static_cast<std::uint64_t>(id)); };

    Json rest = {{"format", current_format}, {"last_played", last_played_}, {"dice", dice_},
                 {"settled", settled_},      {"tonight", Json::array()},    {"latest", Json::object()}};
    for (const auto& [guest, points, wins, rounds, scored_once, feats] : evening_) {
        rest["tonight"].push_back({{"guest", guest},
                                   {"points", points},
                                   {"wins", wins},
                                   {"rounds", rounds},
                                   {"scored_once", scored_once},
                                   {"feats", feats}});
    }
    for (const auto& [game, latest] : latest_) {
        rest["latest"][game] = write_result(latest.result);
        rest["latest"][game].update({{"time", latest.time}, {"tonight", latest.tonight}});
    }
    for (const auto& [category, run] : best_runs_) {
        rest["best_runs"][category] = {{"guest", run.guest}, {"trail", run.trail}};
    }
    std::string text = rest.dump();
    text.back() = ',';
    text += "\n\"guests\":[\n{\"id\":0,\"games\":" + games_of(GuestId::nobody) + '}';
    for (const Guest& guest : roster_.entries()) {
        text.append(",\n{\"id\":").append(number(guest.id));
        // Of a removed guest only the id stays, so that an old save does not bring them back.
        if (roster_.find(guest.id) == nullptr) {
            text += ",\"removed\":true}";
            continue;
        }
        text.append(",\"name\":").append(Json(guest.name).dump());
        text.append(",\"avatar\":").append(std::to_string(guest.avatar));
        text.append(",\"seen\":").append(std::to_string(guest.seen));
        if (guest.merged_into != GuestId::nobody) {
            text.append(",\"merged_into\":").append(number(guest.merged_into));
        }
        text.append(",\"games\":").append(games_of(guest.id)).append("}");
    }
    return text + "]}\n";
}

} // namespace parlour::party
