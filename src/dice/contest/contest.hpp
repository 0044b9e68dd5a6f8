#pragma once

#include "dice/table/solo_table.hpp"

namespace parlour::dice {

/// Guests who take turns at the same round, with the same dice.
struct Contest {
    static constexpr int fewest_guests = 2;
    static constexpr int most_guests = 12;

    struct Finish {
        bool won = false;
        int turns = 0;
        /// The chance of winning that the guest's decisions gave away.
        double cost = 0;

        /// The guest was skipped.
        bool is_absent() const { return turns == 0; }
    };
    struct Rank {
        int place = 1;
        std::size_t guest = 0;
    };

    std::vector<std::string> guests;
    /// One for each guest who has passed the laptop on.
    std::vector<Finish> finishes;
    /// The last guest has played, and is among the finishes.
    bool is_ranked() const { return finishes.size() == guests.size(); }

    /// Wins first, the quickest ahead; then the better decisions. Equal guests share a place, and the absent
    /// come last.
    std::vector<Rank> ranking() const;
};

/// A whole contest, which is its view's `detail`. Request::move_on hands over to the next guest or, after the
/// last, to the ranking.
class ContestTable : public SoloTable {
public:
    static constexpr std::string_view way = "contest";
    static constexpr int points = 3;
    static bool plays(const Record& record);

    ContestTable(const Record& record, party::Roster& roster, const DiceGame& game);

    bool take(party::GuestId guest, const Command& command, party::Instant now) override;
    SoloView view(party::GuestId guest, party::Instant now) const override;
    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    /// The same guests, with new dice.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

protected:
    std::size_t seat() const override { return contest_.finishes.size(); }
    party::Offers<Command> offers() const override;
    void add_notes(Json& notes) const override;

private:
    /// With the round that is on the table in it.
    Contest finished() const;
    party::Result prize() const;

    Contest contest_;
    /// How often the laptop has been passed on since the round got its id.
    int passes_;
    bool ranked_;
};

/// A guest may be nobody.
Record contest_round(const PresetRound& round, const std::vector<party::GuestMention>& guests);

} // namespace parlour::dice
