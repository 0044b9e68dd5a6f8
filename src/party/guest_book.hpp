#pragma once

#include "party/ledger.hpp"
#include "party/roster.hpp"

namespace parlour::party {

/// The roster, and what its guests have achieved: tonight, and for all time. A result keeps the ids of those
/// who played it, and totals are worked out when asked for, so that a merge or a removal can be undone.
class GuestBook {
public:
    /// It has the roster alone.
    static constexpr auto file_name = "guests.json";

    /// Throws a Fault that names the place, and has then changed nothing.
    void read_roster(const Json& file);
    std::string roster_text() const;

    Roster& roster() { return roster_; }
    const Roster& roster() const { return roster_; }
    Ledger& ledger() { return ledger_; }
    const Ledger& ledger() const { return ledger_; }

    /// Counts a round, or corrects it. Who played it can be corrected only if that was one person.
    void credit(const std::string& game, Result result, Instant now, bool counts_tonight = true);
    bool has_counted(const std::string& round) const;
    /// Whether its round was counted with this outcome, for these people.
    bool agrees_with(const Result& result) const;
    /// In seconds since 1970.
    std::int64_t last_played() const { return ledger_.last_played(); }
    /// A round is not over after all.
    void withdraw(const std::string& round) { ledger_.withdraw(round); }
    /// Clears tonight's scores. The totals stay.
    void start_evening() { ledger_.start_evening(); }
    /// The game of the latest nameless result, among each game's last that one player had.
    std::optional<std::string> unclaimed() const;
    void claim(const std::string& game, GuestId guest);
    /// Adds the guests and the rounds that only the other has, and takes the higher of older totals.
    void take_in(const GuestBook& other);

    /// Those of nobody are the nameless rounds'. A round can be left out, by its id.
    Tallies tallies(GuestId guest, std::string_view without_round = {}) const;
    /// Tonight's quickest win in a category, of those that left a trail.
    std::optional<Run> best_run(const std::string& game, const std::string& category, Instant now,
                                std::string_view without_round = {}) const;
    /// The leader first.
    std::vector<Score> tonight(Instant now) const;
    /// When tonight's first game ended, in seconds since 1970.
    std::optional<std::int64_t> first_played_tonight(Instant now) const;
    std::vector<int> dice(const std::string& die) const;

    /// Goes up with every change.
    std::uint64_t revision() const { return ledger_.revision() + roster_.revision(); }

private:
    Tallies add_up(GuestId guest, std::string_view without_round) const;
    void take_in_guests(const Roster& other);
    void take_in_totals(const Ledger& other, bool same_evening);
    /// Whether an id's results are the guest's, who is listed or else nobody.
    bool counts_for(GuestId id, GuestId guest) const;
    /// Two guests of one game may have been merged since, and then the better result is theirs.
    const Result::Player* place_of(GuestId guest, const Result& result) const;
    bool is_same_evening(Instant now) const { return now.seconds() - last_played() < evening_seconds; }

    Roster roster_;
    Ledger ledger_;
    /// What tallies() has answered at this revision. A screen asks many times.
    mutable std::map<std::pair<GuestId, std::string>, Tallies> added_up_;
    mutable std::uint64_t added_up_at_ = 0;
};

} // namespace parlour::party
