#pragma once

#include "dice/table/solo_table.hpp"
#include "party/party.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace parlour::party {

/// What a finished solo round means for its player, and what to aim for next.
struct Debrief {
    /// The figure of `par`, `own_best` and `tonights_best` is the turns to win within, and that of `streak`
    /// the run that one more win would make.
    enum class Goal : std::uint8_t {
        none,
        try_tactics,
        first_win,
        stars,
        par,
        own_best,
        tonights_best,
        streak
    };

    std::optional<int> par;
    /// The player's fewest turns in this way of playing, this round included.
    std::optional<int> best;
    /// This round beat an earlier best.
    bool new_best = false;
    /// Wins in a row or, for a daily round, days.
    int streak = 0;
    /// It was lost to the dice, and not by the player's choices.
    bool well_played = false;
    Goal goal = Goal::none;
    int goal_figure = 0;
};

/// The table must be over, and saved. If this suggests Tactics, the party remembers it.
Debrief debrief(Party& party, const SoloTable& table);

/// Tonight's best in the table's way of playing, other than the table's own round.
std::optional<Run> ghost_for(Party& party, const SoloTable& table);

/// From "A+" to "E". Everyone has a daily round's dice, so only choices are graded.
std::string_view grade(const dice::Judgement& judgement);

} // namespace parlour::party
