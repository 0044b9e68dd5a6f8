#pragma once

#include "dice/table/solo_view.hpp"
#include "party/party.hpp"

namespace parlour::dice {

/// What a finished solo round means for its player, and what to aim for next.
struct Debrief {
    /// The figure of `par`, `own_best` and `tonights_best` is the turns to win within, and that of `streak`
    /// the run that one more win would make.
    enum class Goal : std::uint8_t { none, first_win, par, own_best, tonights_best, streak };

    std::optional<int> par;
    /// The player's fewest turns in this category, this round included.
    std::optional<int> best;
    /// This round beat an earlier best.
    bool new_best = false;
    /// Wins in a row.
    int streak = 0;
    /// It was lost to the dice, and not by the player's choices.
    bool well_played = false;
    Goal goal = Goal::none;
    int goal_figure = 0;
};

/// The round must be over, and saved.
Debrief debrief(party::Party& party, const SoloView& view);
/// Tonight's best in the round's category, other than the round itself.
std::optional<party::Run> ghost_for(party::Party& party, const SoloView& view);

} // namespace parlour::dice
