#include "party/result.hpp"

namespace parlour::party {
namespace {

template <class Key>
void keep_higher(std::map<Key, int>& highest, const Key& key, int value) {
    int& kept = highest.emplace(key, value).first->second;
    kept = std::max(kept, value);
}

} // namespace

int points_for_place(int for_a_win, int place, const std::vector<int>& places) {
    const int sides = static_cast<int>(places.size());
    const int equals = std::max(1, static_cast<int>(std::ranges::count(places, place)));
    int total = 0;
    for (int shared = place; shared < place + equals; ++shared) {
        total += shared <= 1 ? for_a_win : for_a_win * std::max(0, sides - shared) / std::max(1, sides - 1);
    }
    return total / equals;
}

void Tally::count(const Result& result, const Result::Player& player) {
    add_to(rounds, 1);
    add_to(wins, player.won ? 1 : 0);
    add_to(streak, player.won ? 1 : -streak);
    longest_streak = std::max(longest_streak, streak);
    add_to(choices, result.choices);
    add_to(best_choices, result.best_choices);
    if (player.merit) {
        keep_higher(best, result.category, *player.merit);
    }
    if (result.stage > 0) {
        keep_higher(stars, result.stage, result.stars);
    }
    level = std::max(level, result.level);
    if (result.day > daily_day) {
        daily_streak = daily_streak_on(result.day) + 1;
        daily_day = result.day;
    }
}

void Tally::add(const Tally& other) {
    Tally sum = other;
    add_to(sum.rounds, rounds);
    add_to(sum.wins, wins);
    add_to(sum.choices, choices);
    add_to(sum.best_choices, best_choices);
    // How two entries' rounds were interleaved is not known, so streaks do not add up.
    raise_to(sum);
}

void Tally::raise_to(const Tally& other) {
    for (int Tally::* count : {&Tally::rounds, &Tally::wins, &Tally::streak, &Tally::longest_streak,
                               &Tally::choices, &Tally::best_choices}) {
        this->*count = std::max(this->*count, other.*count);
    }
    if (std::pair(other.daily_day, other.daily_streak) > std::pair(daily_day, daily_streak)) {
        daily_day = other.daily_day;
        daily_streak = other.daily_streak;
    }
    level = std::max(level, other.level);
    for (const auto& [category, merit] : other.best) {
        keep_higher(best, category, merit);
    }
    for (const auto& [stage, earned] : other.stars) {
        keep_higher(stars, stage, earned);
    }
}

int Tally::all_stars() const {
    int total = 0;
    for (const auto& [stage, earned] : stars) {
        total += earned;
    }
    return total;
}

void Score::count(const Result& result, const Result::Player& player) {
    Score round{guest,
                player.points.value_or(player.won ? result.points : 0),
                player.won && !result.prize ? 1 : 0,
                result.prize ? 0 : 1,
                {},
                player.feats};
    if (player.won && !result.once_a_night.empty()) {
        round.scored_once.insert(result.once_a_night);
    }
    add(round);
}

void Score::add(const Score& other) {
    add_to(points, other.points);
    for (const std::string& game : other.scored_once) {
        points -= scored_once.insert(game).second || points == 0 ? 0 : 1;
    }
    for (const auto& [kind, figure] : other.feats) {
        keep_higher(feats, kind, figure);
    }
    add_to(wins, other.wins);
    add_to(rounds, other.rounds);
}

} // namespace parlour::party
