#pragma once

#include "dice/table/solo_table.hpp"
#include "party/preferences.hpp"

namespace parlour::dice {

using Date = std::chrono::year_month_day;

/// The round that is the same for everyone on a date, which is its view's `detail`. A guest's second try is
/// marked as helped, as they know what is coming.
class DailyTable : public SoloTable {
public:
    static constexpr std::string_view way = "daily";
    static bool plays(const Record& record) { return !record.notes()["daily"].text_or().empty(); }

    DailyTable(const Record& record, party::Roster& roster, const DiceGame& game)
        : SoloTable(record, roster, game, {.way = way, .given_start = true, .shared_dice = true}),
          date_(record.notes()["daily"].text_or()) {}

    SoloView view(party::GuestId guest, party::Instant now) const override;
    std::optional<party::Result> result() const override;
    void store(party::Party& party) override;
    /// The same round, if the laptop has been passed on.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

protected:
    void add_notes(Json& notes) const override { notes["daily"] = date_; }

private:
    Date date() const;

    std::string date_;
};

/// Days since 1970.
int day_number(Date date);
Record daily_record(const std::string& game, Date date);
/// That date's round as the guest at the laptop left it, while it is the game's latest. Otherwise a new try.
Record daily_to_continue(party::Party& party, const std::string& game, Date date);

/// Notes a guest's try on that date, and says whether they have had one before.
bool note_try(party::DailyTries& tries, const std::string& date, party::GuestId guest,
              const party::Roster& roster);
/// From "A+" to "E". Everyone has the same dice, so only choices are graded.
std::string_view grade(const Judgement& judgement);

} // namespace parlour::dice
