#pragma once

#include "dice/table/solo_table.hpp"

namespace parlour::dice {

/// A view's `detail`. Stages count from 1.
struct Stage {
    int number = 1;
    int stars = 0;
};

/// A stage of the tour.
class TourTable : public SoloTable {
public:
    static constexpr std::string_view way = "tour";
    static bool plays(const Record& record) { return stage_in(record) > 0; }

    TourTable(const Record& record, party::Roster& roster, const DiceGame& game)
        : SoloTable(record, roster, game, {.way = way, .given_start = true}), stage_(stage_in(record)) {}

    SoloView view(party::GuestId guest, party::Instant now) const override;
    std::optional<party::Result> result() const override;
    /// The next stage, or another try at this one.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

protected:
    void add_notes(Json& notes) const override { notes["stage"] = stage_; }

private:
    static int stage_in(const Record& record) {
        return record.notes()["stage"].integer_or(0, 1, stage_count);
    }

    int stage_;
};

Record stage_round(const std::string& game, int stage, Seed seed);
/// One for winning, and one for staying under each of the good_costs unhelped.
int stars(bool won, bool helped, const std::optional<Judgement>& judgement);
/// A star on one stage opens the next.
bool is_stage_open(int stage, const std::map<int, int>& stars);

} // namespace parlour::dice
