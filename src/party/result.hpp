#pragma once

#include "party/guest.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace parlour::party {

/// Things done that may earn an award, by kind. Higher is better, so a time is negative.
using Feats = std::map<std::string, int>;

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
    /// Only results of one category are compared.
    std::string category;
    std::vector<Player> players;
    /// What a win is worth tonight.
    int points = 1;
    int choices = 0;
    int best_choices = 0;
    /// Of the tour, which earlier releases had: the stage, from 1, and the stars earned on it.
    int stage = 0;
    int stars = 0;
    /// For each die, by a name that includes its sides, how often each value came up.
    std::map<std::string, std::vector<int>> dice = {};
    /// For a round that belongs to a date: that date, in days since 1970.
    int day = 0;
    /// The score after each turn, of a win that others may race against.
    std::vector<int> trail = {};
    /// Of the wins that have the same word here, only a guest's first scores tonight: its one point.
    std::string once_a_night = {};
    /// It is points alone, for something whose rounds have been counted.
    bool prize = false;
    /// A level that was finished, and so opens the next.
    int level = 0;

    bool operator==(const Result&) const = default;
};

/// Each merit's place among them, where higher is better and equals share one: 1, 1, 3.
template <class Merit>
std::vector<int> places_by(const std::vector<Merit>& merits) {
    std::vector<int> places;
    places.reserve(merits.size());
    for (const Merit& own : merits) {
        places.push_back(1 + static_cast<int>(std::ranges::count_if(
                                 merits, [&](const Merit& other) { return other > own; })));
    }
    return places;
}

/// The winner of several sides gets `for_a_win`, the last none, and the others their share. Equals get the
/// mean for the places that they share, rounded down. `places` are those of all the sides.
int points_for_place(int for_a_win, int place, const std::vector<int>& places);

/// A guest's totals in one game.
struct Tally {
    int rounds = 0;
    int wins = 0;
    int streak = 0;
    int longest_streak = 0;
    int choices = 0;
    int best_choices = 0;
    /// By category. One whose category is not known has an empty key.
    std::map<std::string, int> best;
    /// By stage.
    std::map<int, int> stars;
    /// The last date whose round was finished, and how many days running end with it.
    int daily_day = 0;
    int daily_streak = 0;
    /// The highest that was finished.
    int level = 0;

    void count(const Result& result, const Result::Player& player);
    /// Takes in the totals of another entry that is the same person.
    void add(const Tally& other);
    /// Takes in another account of the same rounds.
    void raise_to(const Tally& other);
    int all_stars() const;
    /// A streak is alive until a whole day has been missed.
    int daily_streak_on(int today) const { return today - daily_day <= 1 ? daily_streak : 0; }
    bool operator==(const Tally&) const = default;
};

/// By game.
using Tallies = std::map<std::string, Tally, std::less<>>;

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
