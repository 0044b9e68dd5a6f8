#pragma once

#include "party/result.hpp"
#include "party/roster.hpp"

#include <deque>

namespace parlour::party {

/// The roster, and what its guests have achieved: tonight, and for all time. It holds totals, so it does not
/// grow with the rounds played. Each game's latest result is kept apart until the next, so that it can still
/// be corrected or claimed.
class GuestBook {
public:
    using Tallies = std::map<std::string, Tally, std::less<>>;

    static constexpr auto file_name = "guests.json";

    /// Throws a Fault that names the place.
    static GuestBook read(const Json& file);
    /// As a guest's `games` in the file.
    static Json write(const Tallies& tallies);
    std::string text() const;

    Roster& roster() { return roster_; }
    const Roster& roster() const { return roster_; }

    /// Counts a game's latest round, or corrects it. A round that is older than that has been counted.
    void credit(const std::string& game, Result result, Instant now);
    /// As far back as it remembers.
    bool has_counted(const std::string& round) const;
    /// In seconds since 1970.
    std::int64_t last_played() const { return last_played_; }
    /// A game's latest round is not over after all. Any other round stays counted.
    void withdraw(const std::string& game, const std::string& round);
    /// Clears tonight's scores. The totals stay.
    void start_evening();
    /// The game of the latest nameless result, among those that one player had.
    std::optional<std::string> unclaimed() const;
    void claim(const std::string& game, GuestId guest);

    /// By game. Those of nobody are the nameless rounds'. A game's latest round can be left out, by its id.
    Tallies tallies(GuestId guest, std::string_view without_round = {}) const;
    /// Tonight's quickest win in a category, of those that left a trail.
    std::optional<Run> best_run(const std::string& game, const std::string& category, Instant now,
                                std::string_view without_round = {}) const;
    /// The leader first.
    std::vector<Score> tonight(Instant now) const;
    std::vector<int> dice(const std::string& die) const;

    /// Goes up with every change.
    std::uint64_t revision() const { return revision_ + roster_.revision(); }

private:
    struct Account {
        Tallies games;
        /// The same as the file has it. Writing it anew for every guest would be felt at the end of a round.
        mutable std::string text;
    };
    struct Latest {
        Result result;
        std::int64_t time = 0;
        bool tonight = true;
    };

    void settle(const std::string& game, const Latest& latest);
    /// Whether an id's results are the guest's, who is listed or else nobody.
    bool counts_for(GuestId id, GuestId guest) const;
    bool is_same_evening(Instant now) const { return now.seconds() - last_played_ < evening_seconds; }

    Roster roster_;
    std::map<GuestId, Account> accounts_;
    std::vector<Score> evening_;
    /// Tonight's, by game and category.
    std::map<std::string, Run> best_runs_;
    std::int64_t last_played_ = 0;
    std::map<std::string, std::vector<int>> dice_;
    std::map<std::string, Latest> latest_;
    /// The last rounds to have gone into the totals.
    std::deque<std::string> settled_;
    std::uint64_t revision_ = 0;
};

} // namespace parlour::party
