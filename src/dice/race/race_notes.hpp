#pragma once

#include "dice/race/heat.hpp"
#include "dice/race/robots.hpp"
#include "party/result.hpp"

#include <optional>
#include <vector>

namespace parlour::dice {

namespace feat {
/// Percentage points of winning chance that the dice gave, and that one decision gained over keeping.
inline constexpr auto luck = "luck";
inline constexpr auto decision = "decision";
/// The share of the decisions that were the best, in percent.
inline constexpr auto accuracy = "accuracy";
/// Places gained after the first heat.
inline constexpr auto climb = "climb";
} // namespace feat

/// What a race remembers beside its current heat: its record's `table.race`.
struct RaceNotes {
    static constexpr int usual_heats = 3;
    static constexpr int usual_countdown = 20;
    static constexpr int longest_countdown = 120;
    static constexpr std::size_t most_at_keyboard = 4;

    /// A seat. A latecomer's has no part in the heats before `places` has an entry for it.
    struct Entrant {
        std::optional<Robot> robot = {};
        /// Without a phone, it plays at the laptop. Any other seat's throws are then kept for it.
        bool keyboard = false;

        /// The solver's verdict on the heats so far.
        double luck = 0;
        double best_gain = 0;
        int decisions = 0;
        int best_decisions = 0;
        /// 0 until it has won a heat.
        int fewest_turns = 0;
    };

    Seed seed = 0;
    int heats = 1;
    /// From 0.
    int heat = 0;
    /// In seconds. 0 is none.
    int countdown = usual_countdown;
    std::vector<Entrant> entrants = {};
    /// For each finished heat, in the order of the seats.
    std::vector<std::vector<int>> places = {};
    /// Every heat has all the tricks.
    bool tricks = false;

    /// Whatever does not fit a heat of so many racers is left out. With no notes, it is a race of that heat
    /// alone.
    static RaceNotes read(const Field& notes, std::size_t racers);
    Json write() const;

    bool is_heat_over() const { return std::ssize(places) > heat; }
    bool is_over() const { return std::ssize(places) >= heats; }
    /// For each seat, over the first heats. A heat gives a point, and one more for each racer who did no
    /// better.
    std::vector<int> points(std::size_t first_heats = usual_heats) const;
    party::Feats feats_of(std::size_t seat) const;
    void judge(std::size_t seat, const Round& round, const Solution& solution);
};

/// The preset of each heat's board. All differ.
std::vector<int> heat_boards(const std::string& game, Seed seed);

} // namespace parlour::dice
