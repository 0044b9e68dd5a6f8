#pragma once

#include "party/guest.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace parlour::party {

/// Things done that may earn an award, by kind. Higher is better, so a time is negative.
using Feats = std::map<std::string, int>;

namespace feat {
/// Percentage points of winning chance that the dice gave in a race, and that one decision gained over
/// keeping.
inline constexpr auto luck = "luck";
inline constexpr auto decision = "decision";
/// The share of a race's decisions that were the best, in percent.
inline constexpr auto accuracy = "accuracy";
/// Places gained after a race's first heat, and rounds made up in a match that was then won.
inline constexpr auto climb = "climb";
inline constexpr auto comeback = "comeback";
/// Minus the seconds from drawing a card to finding it, and the finds that stood in one game.
inline constexpr auto fast_find = "fast_find";
inline constexpr auto finds = "finds";
/// Minus the turns of a win at dice.
inline constexpr auto quick_win = "quick_win";
} // namespace feat

/// What a finished game adds to its players' records.
struct Result {
    struct Player {
        GuestId guest = GuestId::nobody;
        bool won = false;
        /// How good the result was, if it can be a guest's best. Higher is better.
        std::optional<int> merit = {};
        /// Tonight's points, where they are not simply the result's for a win and none for a loss.
        std::optional<int> points = {};
        Feats feats = {};

        bool operator==(const Player&) const = default;
    };

    /// Tells one round from the next, so that each counts once.
    std::string round;
    /// The way of playing. Only results of the same way are compared.
    std::string way;
    std::vector<Player> players;
    /// What a win is worth tonight.
    int points = 1;
    int choices = 0;
    int best_choices = 0;
    /// The stage of the tour, from 1, and the stars earned on it.
    int stage = 0;
    int stars = 0;
    /// For each die, by a name that includes its sides, how often each value came up.
    std::map<std::string, std::vector<int>> dice = {};
    /// For a daily round, its date in days since 1970.
    int day = 0;
    /// The score after each turn, of a win that others may race against.
    std::vector<int> trail = {};
    /// Of the wins that have the same word here, only a guest's first scores tonight: its one point.
    std::string once_a_night = {};
    /// It is points alone, for a contest whose rounds have been counted.
    bool prize = false;
    /// The level of an expedition that was finished, and so opens the next.
    int expedition_level = 0;

    bool operator==(const Result&) const = default;
};

/// The winner of several sides gets `for_a_win`, the last none, and the others their share.
inline int points_for_place(int for_a_win, int place, int sides) {
    return place <= 1 ? for_a_win : for_a_win * (sides - place) / (sides - 1);
}

/// A guest's totals in one game.
struct Tally {
    int rounds = 0;
    int wins = 0;
    int streak = 0;
    int longest_streak = 0;
    int choices = 0;
    int best_choices = 0;
    /// By way of playing. One whose way is not known has an empty key.
    std::map<std::string, int> best;
    /// By stage of the tour.
    std::map<int, int> stars;
    /// The last day whose daily round was finished, and how many days running end with it.
    int daily_day = 0;
    int daily_streak = 0;
    /// The highest level of expedition that was finished.
    int expedition_level = 0;

    void count(const Result& result, const Result::Player& player);
    /// Takes in the totals of another entry that is the same person.
    void add(const Tally& other);
    int all_stars() const;
    /// A streak is alive until a whole day has been missed.
    int daily_streak_on(int today) const { return today - daily_day <= 1 ? daily_streak : 0; }
};

/// A win, as a ghost to race against.
struct Run {
    GuestId guest = GuestId::nobody;
    /// The score after each turn.
    std::vector<int> trail;

    int turns() const { return static_cast<int>(trail.size()); }
    int score_after(int turn) const {
        return turn <= 0 || trail.empty() ? 0 : trail[static_cast<std::size_t>(std::min(turn, turns()) - 1)];
    }
};

/// A guest's evening.
struct Score {
    GuestId guest = GuestId::nobody;
    int points = 0;
    int wins = 0;
    int rounds = 0;
    /// The `once_a_night` of the wins that have scored.
    std::set<std::string> scored_once = {};
    /// The best of each kind.
    Feats feats = {};

    void count(const Result& result, const Result::Player& player);
    void add(const Score& other);
};

/// No count goes higher, so that what is written can always be read.
inline constexpr int highest_count = 1'000'000'000;

inline void add_to(int& count, int more) {
    count = static_cast<int>(std::min<std::int64_t>(std::int64_t{count} + more, highest_count));
}

} // namespace parlour::party
