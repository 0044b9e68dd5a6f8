#pragma once

#include "dice/contest/contest.hpp"
#include "dice/rules/preset_round.hpp"
#include "dice/solver/review.hpp"
#include "party/preferences.hpp"
#include "party/roster.hpp"

namespace parlour::party {

/// Why a solo round is being played, and how it has gone: what its record keeps under `table`.
struct PlayMode {
    /// The stage of the tour, from 1.
    int stage = 0;
    /// The date of a daily round.
    std::string daily = {};
    std::optional<dice::Contest> contest = {};
    /// How often the contest's laptop has been passed on since its round got its id.
    int passes = 0;
    /// The contest's ranking has been shown.
    bool ranked = false;
    bool helped = false;
    std::optional<dice::Judgement> judgement = {};
    /// It was taken up again from a review, and counts for nothing.
    bool retry = false;
    /// How many of the last actions were typed in from real dice.
    int typed = 0;
    /// It is a round of an expedition, whose table writes the notes that say so.
    bool expedition = false;

    /// Anything that does not make sense is left out.
    static PlayMode read(const Field& notes);
    Json write() const;

    /// Its board and its pieces' places are given.
    bool is_special() const { return stage > 0 || is_competitive(); }
    /// The date of a daily round as a day_number(), or 0.
    int day() const;
    /// Others may play the same dice, and results are compared.
    bool is_competitive() const { return contest || !daily.empty() || expedition; }
    bool in_contest() const { return contest && !ranked; }
    /// The seat of whoever is playing.
    std::size_t seat() const { return contest ? contest->finishes.size() : 0; }
    bool is_last_guest() const { return contest && seat() + 1 == contest->guests.size(); }
};

/// Days since 1970.
int day_number(std::chrono::year_month_day date);

/// A round with a new seed, on the board and by the house rules of `last`, if there was one.
Record fresh_round(std::string_view game, Seed seed, const Record* last);
Record stage_round(const std::string& game, int stage, Seed seed);
/// A guest may be nobody.
Record contest_round(const dice::PresetRound& round, const std::vector<GuestMention>& guests);
/// Notes a guest's try on that date, and says whether they have had one before.
bool note_try(DailyTries& tries, const std::string& date, GuestId guest, const Roster& roster);
/// Notes the guest's try. A second one is marked as helped, as they know what is coming.
Record daily_try(const std::string& game, std::chrono::year_month_day today, GuestId guest,
                 const Roster& roster, DailyTries& tries);

/// A star on one stage opens the next.
bool is_stage_open(int stage, const std::map<int, int>& stars);

} // namespace parlour::party
