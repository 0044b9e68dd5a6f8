#pragma once

#include "engine/json.hpp"

#include <map>
#include <optional>
#include <vector>

namespace parlour {

/// What a finished game adds to the statistics.
struct Outcome {
    struct Player {
        /// Empty for a guest who gave no name. "Ann & Bo" is two guests.
        std::string name;
        bool won = false;
        /// How good the result was, if it can be a guest's best. Higher is better.
        std::optional<int> merit = {};
    };
    struct Choices {
        int made = 0;
        int best = 0;
    };

    std::vector<Player> players;
    /// What a win is worth on tonight's leaderboard.
    int points = 1;
    /// These come from the solver, so they may be added after the rest.
    std::optional<Choices> choices = {};
    /// The stage of the tour, from 1, and the stars earned on it.
    int stage = 0;
    int stars = 0;
    /// For each die, by a name that includes its sides, how often each value came up.
    std::map<std::string, std::vector<int>> dice = {};
};

/// Everything that Parlour counts. It holds totals only, so it does not grow with the rounds played.
class Statistics {
public:
    /// A pause this long ends an evening.
    static constexpr std::int64_t night_seconds = std::int64_t{6} * 60 * 60;

    struct Tally {
        int rounds = 0;
        int wins = 0;
        int streak = 0;
        int longest_streak = 0;
        std::optional<int> best;
        Outcome::Choices choices;
        /// By stage of the tour.
        std::map<int, int> stars;
    };
    struct Guest {
        std::string name;
        std::map<std::string, Tally, std::less<>> games;
    };
    struct Score {
        std::string name;
        int points = 0;
        int wins = 0;
        int rounds = 0;
    };

    /// Throws a Fault that names the place.
    static Statistics read(const Json& file);
    Json write() const;

    /// Counts a game's latest round, or the part of it that is new. Says whether anything was.
    bool credit(const std::string& game, const std::string& round, const Outcome& outcome, std::int64_t now);

    const std::vector<Guest>& guests() const { return guests_; }
    Tally tally(std::string_view name, std::string_view game) const;
    /// The leader first.
    std::vector<Score> tonight(std::int64_t now) const;
    std::vector<int> dice(const std::string& die) const;

private:
    struct Counted {
        std::string round;
        bool judged = false;
    };

    void count_result(const std::string& game, const std::string& name, const Outcome::Player& player,
                      int points);

    std::vector<Guest> guests_;
    std::vector<Score> tonight_;
    std::int64_t last_played_ = 0;
    std::map<std::string, std::vector<int>> dice_;
    std::map<std::string, Counted> counted_;
};

/// How often fair dice give a tally at least this uneven, by the chi-squared test. Nothing if it is too
/// small.
std::optional<double> chance_of_unevenness(const std::vector<int>& tally);

} // namespace parlour
