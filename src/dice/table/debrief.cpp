#include "dice/table/debrief.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace parlour::dice {
namespace {

std::optional<int> fewest_turns(const party::Tally& tally, const std::string& category) {
    const auto best = tally.best.find(category);
    return best == tally.best.end() ? std::nullopt : std::optional(-best->second);
}

/// When the chances were slim even a blunder costs little, so most choices also have to be the best.
bool is_good_play(const Judgement& judged) {
    return judged.cost < good_costs[0] && 2 * judged.best > judged.decisions;
}

/// The nearest thing that the player has not done yet.
std::pair<Debrief::Goal, int> next_goal(const Debrief& so_far, const SoloView& view,
                                        const std::optional<party::Run>& ghost) {
    using Goal = Debrief::Goal;

    if (!so_far.best) {
        return {Goal::first_win, 0};
    }
    if (so_far.par && *so_far.best > *so_far.par) {
        return {Goal::par, *so_far.par};
    }
    if (ghost && ghost->guest != view.player && ghost->turns() <= *so_far.best &&
        view.round.board().can_be_won_within(ghost->turns() - 1)) {
        return {Goal::tonights_best, ghost->turns() - 1};
    }
    if (so_far.streak >= 2 || !view.round.board().can_be_won_within(*so_far.best - 1)) {
        return {Goal::streak, so_far.streak + 1};
    }
    return {Goal::own_best, *so_far.best - 1};
}

} // namespace

Debrief debrief(party::Party& party, const SoloView& view) {
    Debrief result{.par = view.round.board().par(),
                   .best = {},
                   .well_played = !view.standing.won() && !view.helped && view.judgement &&
                                  is_good_play(*view.judgement)};
    if (view.terms.shared_dice || view.retry || view.label.try_out) {
        return result;
    }
    const party::Tally tally = party.book().tallies(view.player)[view.game()];
    result.streak = tally.streak;
    // Other rounds share a category, but not a board, so their bests say nothing of this one.
    if (view.category != "classic" && view.category != "tactics") {
        return result;
    }
    const std::optional<int> before =
        fewest_turns(party.book().tallies(view.player, view.label.id)[view.game()], view.category);
    result.best = fewest_turns(tally, view.category);
    result.new_best = before && result.best < before;
    std::tie(result.goal, result.goal_figure) = next_goal(result, view, ghost_for(party, view));
    return result;
}

std::optional<party::Run> ghost_for(party::Party& party, const SoloView& view) {
    return party.book().best_run(view.game(), view.category, party.now(), view.label.id);
}

} // namespace parlour::dice
