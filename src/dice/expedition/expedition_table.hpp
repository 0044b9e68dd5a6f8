#pragma once

#include "dice/daily/daily.hpp"
#include "dice/expedition/review.hpp"

namespace parlour::dice {

/// A view's `detail`.
struct ExpeditionView {
    std::shared_ptr<const Expedition> expedition;
    /// Whether its score can be a guest's record.
    bool sets_records = false;
    /// Once they have been worked out: the chance of each option, and at the end the verdict on it all.
    std::vector<double> chances = {};
    std::optional<Judgement> review = {};
    bool too_large = false;
    /// It is the player's first, and each room has a lesson.
    bool teaches = false;
};

/// An expedition at the table. Its record is the round in play, so one file holds it all, and is saved in one
/// step. Request::move_on leaves a round that is over.
class ExpeditionTable : public SoloTable {
public:
    static constexpr std::string_view way = "expedition";
    static bool plays(const Record& record) { return record.notes()["expedition"].set(); }

    ExpeditionTable(const Record& record, party::Roster& roster, const DiceGame& game);

    const Expedition& expedition() const { return *own_.expedition; }

    bool take(party::GuestId guest, const Command& command, party::Instant now) override;
    SoloView view(party::GuestId guest, party::Instant now) const override;
    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    void begin(party::Party& party) override;
    void sit(party::Party& party, party::GuestId guest, std::size_t seat, party::GuestId instead_of) override;
    std::optional<party::Job> job() const override;
    /// Only once it is over, as it gives a look at the dice.
    std::optional<std::string> code() const override;

protected:
    party::Offers<Command> offers() const override;
    void add_notes(Json& notes) const override { notes["expedition"] = expedition().write(); }

private:
    bool is_in(Expedition::Phase phase) const { return expedition().phase() == phase; }
    bool sets_records() const { return !helped_ && expedition().start().origin != Expedition::Origin::code; }
    void advance(const std::function<void(Expedition&)>& deed);

    ExpeditionView own_;
    /// The odds of a square or a charm have been asked for.
    bool wants_chances_ = false;
    bool teaches_ = false;
};

/// The guest's latest that is unfinished. One that is nobody's is anybody's.
std::optional<Record> expedition_to_continue(party::Party& party, const std::string& game,
                                             party::GuestId guest);

/// The category under which an expedition's score is kept, and the level in such a category or else 0.
std::string expedition_category(const Expedition::Start& start);
int level_in_category(std::string_view category);
inline constexpr std::string_view weekly_category = "weekly";

/// Any seed will do: it is cut to the length of a code.
Record new_expedition(const std::string& game, Expedition::Start start);
/// The same for everyone from Monday to Sunday. Notes the try of the guest at the laptop: a second one is
/// marked as helped.
Record weekly_try(party::Party& party, const std::string& game, Date today);
/// The round or the expedition of a code. Throws a Fault for one that was mistyped.
Record record_of_code(std::string_view typed);

} // namespace parlour::dice
