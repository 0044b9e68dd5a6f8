#pragma once

#include "dice/expedition/expedition.hpp"
#include "dice/table/solo_table.hpp"
#include "party/party.hpp"

namespace parlour::party {

/// An expedition at the table. Its record is the round in play, so one file holds it all, and is saved in
/// one step. PassOn leaves a round that is over.
class ExpeditionTable : public SoloTable {
public:
    /// Throws a Fault that names the place.
    ExpeditionTable(const Record& record, Roster& roster, const ExpeditionMap& map);

    const Expedition& expedition() const { return expedition_; }
    bool take(GuestId guest, const SoloCommand& command, Instant now) override;
    /// A door, a square or a charm. Says whether there is such an option.
    bool choose(std::size_t option);
    /// The odds of the options have been shown.
    void take_hint() { mark_helped(); }

    Progress progress() const override;
    std::optional<Result> result() const override;
    /// Only once it is over, as it gives a look at the dice.
    std::optional<std::string> code() const override;
    /// Whether its score can be a guest's record.
    bool sets_records() const;

protected:
    void add_notes(Json& notes) const override { notes["expedition"] = expedition_.write(); }

private:
    Expedition expedition_;
};

bool is_expedition(const Record& record);
/// Null at any other table.
const Expedition* expedition_at(const Table& table);
/// The guest's latest that is unfinished. One that is nobody's is anybody's.
std::optional<Record> expedition_to_continue(Party& party, const std::string& game, GuestId guest);
/// The way of playing under which an expedition's score is kept, and the level in such a way or else 0.
std::string expedition_way(const Expedition::Start& start);
int level_in_way(std::string_view way);
inline constexpr std::string_view weekly_way = "weekly";

/// Any seed will do: it is cut to the length of a code.
Record new_expedition(const std::string& game, Expedition::Start start);
/// The same for everyone from Monday to Sunday. Notes the guest's try: a second one is marked as helped.
Record weekly_try(const std::string& game, std::chrono::year_month_day today, GuestId guest,
                  const Roster& roster, DailyTries& tries);
/// The round or the expedition of a code. Throws a Fault for one that was mistyped.
Record record_of_code(std::string_view typed);

} // namespace parlour::party
