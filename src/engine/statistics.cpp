#include "engine/statistics.hpp"

#include "engine/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlour {
namespace {

std::vector<std::string> names_in(std::string_view typed) {
    std::vector<std::string> names;
    while (!typed.empty()) {
        const std::size_t joint = std::min(typed.find_first_of("&+,"), typed.size());
        if (const std::string_view name = trimmed(typed.substr(0, joint)); !name.empty()) {
            names.emplace_back(name);
        }
        typed.remove_prefix(std::min(joint + 1, typed.size()));
    }
    return names.empty() ? std::vector<std::string>{""} : names;
}

template <class Rows>
auto find_named(Rows& rows, std::string_view name) {
    return std::ranges::find(rows, lowered(name), [](const auto& row) { return lowered(row.name); });
}

template <class Row>
Row& row_named(std::vector<Row>& rows, const std::string& name) {
    const auto found = find_named(rows, name);
    return found != rows.end() ? *found : rows.emplace_back(Row{.name = name});
}

} // namespace

void Statistics::count_result(const std::string& game, const std::string& name, const Outcome::Player& player,
                              int points) {
    Tally& tally = row_named(guests_, name).games[game];
    ++tally.rounds;
    tally.wins += player.won ? 1 : 0;
    tally.streak = player.won ? tally.streak + 1 : 0;
    tally.longest_streak = std::max(tally.longest_streak, tally.streak);
    tally.best = std::max(tally.best, player.merit);

    Score& score = row_named(tonight_, name);
    ++score.rounds;
    score.wins += player.won ? 1 : 0;
    score.points += player.won ? points : 0;
}

bool Statistics::credit(const std::string& game, const std::string& round, const Outcome& outcome,
                        std::int64_t now) {
    Counted& counted = counted_[game];
    const bool fresh = counted.round != round;
    const bool judged = outcome.choices && (fresh || !counted.judged);
    if (!fresh && !judged) {
        return false;
    }
    counted = {round, judged};
    if (fresh) {
        if (tonight(now).empty()) {
            tonight_.clear();
        }
        last_played_ = now;
        for (const auto& [die, counts] : outcome.dice) {
            std::vector<int>& total = dice_[die];
            total.resize(counts.size());
            std::ranges::transform(total, counts, total.begin(), std::plus());
        }
    }
    for (const Outcome::Player& player : outcome.players) {
        for (const std::string& name : names_in(player.name)) {
            if (fresh) {
                count_result(game, name, player, outcome.points);
            }
            Tally& tally = row_named(guests_, name).games[game];
            const Outcome::Choices choices = outcome.choices.value_or(Outcome::Choices());
            tally.choices = {tally.choices.made + choices.made, tally.choices.best + choices.best};
            if (outcome.stage > 0) {
                tally.stars[outcome.stage] = std::max(tally.stars[outcome.stage], outcome.stars);
            }
        }
    }
    return true;
}

Statistics::Tally Statistics::tally(std::string_view name, std::string_view game) const {
    const auto guest = find_named(guests_, names_in(name).front());
    return guest != guests_.end() && guest->games.contains(game) ? guest->games.find(game)->second : Tally();
}

std::vector<Statistics::Score> Statistics::tonight(std::int64_t now) const {
    std::vector<Score> scores = now - last_played_ < night_seconds ? tonight_ : std::vector<Score>();
    std::ranges::stable_sort(scores, {},
                             [](const Score& score) { return std::pair(-score.points, score.rounds); });
    return scores;
}

std::vector<int> Statistics::dice(const std::string& die) const {
    return dice_.contains(die) ? dice_.at(die) : std::vector<int>();
}

std::optional<double> chance_of_unevenness(const std::vector<int>& tally) {
    const auto sides = static_cast<double>(tally.size());
    const double expected = std::accumulate(tally.begin(), tally.end(), 0.0) / std::max(sides, 1.0);
    if (expected < 5) {
        return std::nullopt;
    }
    double half = 0;
    for (const int count : tally) {
        half += (count - expected) * (count - expected) / expected / 2;
    }
    if (half > 100) {
        return 0;
    }
    // The series of the lower incomplete gamma function.
    const double shape = (sides - 1) / 2;
    double term = std::pow(half, shape) * std::exp(-half) / std::tgamma(shape + 1);
    double below = 0;
    for (int index = 1; index < 400; ++index) {
        below += term;
        term *= half / (shape + index);
    }
    return std::max(0.0, 1 - below);
}

} // namespace parlour
