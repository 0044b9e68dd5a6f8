#include "engine/limits.hpp"
#include "engine/record.hpp"
#include "engine/statistics.hpp"

namespace parlour {
namespace {

constexpr int largest_count = 1'000'000'000;

int read_count(const Field& field) {
    return field.integer(0, largest_count);
}

Statistics::Tally read_tally(const Field& field) {
    Statistics::Tally tally{.rounds = read_count(field["rounds"]),
                            .wins = read_count(field["wins"]),
                            .streak = read_count(field["streak"]),
                            .longest_streak = read_count(field["longest_streak"]),
                            .choices = {read_count(field["choices"]), read_count(field["best_choices"])}};
    if (field["best"].set()) {
        tally.best = field["best"].integer(-largest_count, largest_count);
    }
    for (const Field& stage : field["tour"].items()) {
        tally.stars[read_count(stage["stage"])] = stage["stars"].integer(0, 3);
    }
    return tally;
}

Json write_tally(const std::string& game, const Statistics::Tally& tally) {
    Json tour = Json::array();
    for (const auto& [stage, stars] : tally.stars) {
        tour.push_back({{"stage", stage}, {"stars", stars}});
    }
    return {{"game", game},
            {"rounds", tally.rounds},
            {"wins", tally.wins},
            {"streak", tally.streak},
            {"longest_streak", tally.longest_streak},
            {"best", tally.best ? Json(*tally.best) : Json()},
            {"choices", tally.choices.made},
            {"best_choices", tally.choices.best},
            {"tour", tour}};
}

} // namespace

Statistics Statistics::read(const Json& file) {
    const Field root(file);
    check_format(root["format"]);
    Statistics statistics;
    for (const Field& field : root["guests"].items()) {
        Guest& guest = statistics.guests_.emplace_back(Guest{.name = field["name"].text()});
        for (const Field& tally : field["games"].items()) {
            guest.games[tally["game"].text()] = read_tally(tally);
        }
    }
    for (const Field& score : root["tonight"].items()) {
        statistics.tonight_.push_back({score["name"].text(), read_count(score["points"]),
                                       read_count(score["wins"]), read_count(score["rounds"])});
    }
    statistics.last_played_ = root["last_played"].large_integer(0, limits::seed);
    for (const Field& die : root["dice"].items()) {
        std::ranges::transform(die["counts"].items(), std::back_inserter(statistics.dice_[die["die"].text()]),
                               read_count);
    }
    for (const Field& latest : root["counted"].items()) {
        statistics.counted_[latest["game"].text()] = {latest["round"].text(),
                                                      latest["judged"].boolean_or(false)};
    }
    return statistics;
}

Json Statistics::write() const {
    Json file = {{"format", current_format}, {"last_played", last_played_}};
    for (const char* list : {"guests", "tonight", "dice", "counted"}) {
        file[list] = Json::array();
    }
    for (const Guest& guest : guests_) {
        Json games = Json::array();
        for (const auto& [game, tally] : guest.games) {
            games.push_back(write_tally(game, tally));
        }
        file["guests"].push_back({{"name", guest.name}, {"games", games}});
    }
    for (const auto& [name, points, wins, rounds] : tonight_) {
        file["tonight"].push_back({{"name", name}, {"points", points}, {"wins", wins}, {"rounds", rounds}});
    }
    for (const auto& [die, counts] : dice_) {
        file["dice"].push_back({{"die", die}, {"counts", counts}});
    }
    for (const auto& [game, latest] : counted_) {
        file["counted"].push_back({{"game", game}, {"round", latest.round}, {"judged", latest.judged}});
    }
    return file;
}

} // namespace parlour
