#include "dice/table/debrief.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace parlour::party {
namespace {

constexpr int classic_rounds_before_tactics = 3;

std::optional<int> fewest_turns(const Tally& tally, const std::string& way) {
    const auto best = tally.best.find(way);
    return best == tally.best.end() ? std::nullopt : std::optional(-best->second);
}

/// When the chances were slim even a blunder costs little, so most choices also have to be the best.
bool is_good_play(const dice::Judgement& judged) {
    return judged.cost < dice::star_costs[0] && 2 * judged.best > judged.decisions;
}

bool suggests_tactics(Party& party, const SoloTable& table, const Tally& tally) {
    if (party.preferences().tactics_suggested.empty() && table.way() == "classic" &&
        tally.rounds >= classic_rounds_before_tactics && tally.choices == 0) {
        party.change_preferences([&](Preferences& changed) { changed.tactics_suggested = table.label.id; });
    }
    return !table.label.id.empty() && party.preferences().tactics_suggested == table.label.id;
}

/// The nearest thing that the player has not done yet.
std::pair<Debrief::Goal, int> next_goal(const Debrief& so_far, const SoloView& view,
                                        const std::optional<Run>& ghost) {
    using Goal = Debrief::Goal;
    if (view.mode.stage > 0) {
        return {view.stars() < 3 ? Goal::stars : Goal::none, 0};
    }
    if (!so_far.best) {
        return {Goal::first_win, 0};
    }
    if (so_far.par && *so_far.best > *so_far.par) {
        return {Goal::par, *so_far.par};
    }
    if (ghost && ghost->guest != view.player && ghost->turns() <= *so_far.best &&
        view.round->can_be_won_within(ghost->turns() - 1)) {
        return {Goal::tonights_best, ghost->turns() - 1};
    }
    if (so_far.streak >= 2 || !view.round->can_be_won_within(*so_far.best - 1)) {
        return {Goal::streak, so_far.streak + 1};
    }
    return {Goal::own_best, *so_far.best - 1};
}

} // namespace

Debrief debrief(Party& party, const SoloTable& table) {
    const SoloView view = table.view(GuestId::nobody, party.now());
    const std::optional<dice::Judgement>& judged = view.mode.judgement;
    Debrief result{.par = view.round->par(),
                   .best = {},
                   .well_played = !view.won() && !view.mode.helped && judged && is_good_play(*judged)};
    if (view.mode.contest || view.mode.expedition || view.mode.retry || table.label.try_out) {
        return result;
    }

    const Tally tally = party.book().tallies(view.player)[table.game()];
    if (!view.mode.daily.empty()) {
        result.streak = tally.daily_streak_on(view.mode.day());
        return result;
    }
    result.streak = tally.streak;
    // Stages and house rules share a way, but not a board, so their bests say nothing of this round.
    if (table.way() == "classic" || table.way() == "tactics") {
        const std::optional<int> before =
            fewest_turns(party.book().tallies(view.player, table.label.id)[table.game()], table.way());
        result.best = fewest_turns(tally, table.way());
        result.new_best = before && result.best < before;
    }
    if (suggests_tactics(party, table, tally)) {
        result.goal = Debrief::Goal::try_tactics;
    } else if (table.way() != "house") {
        std::tie(result.goal, result.goal_figure) = next_goal(result, view, ghost_for(party, table));
    }
    return result;
}

std::optional<Run> ghost_for(Party& party, const SoloTable& table) {
    return party.book().best_run(table.game(), table.way(), party.now(), table.label.id);
}

std::string_view grade(const dice::Judgement& judgement) {
    constexpr std::array<std::pair<double, std::string_view>, 4> grades{
        {{dice::star_costs[1], "A"}, {0.05, "B"}, {dice::star_costs[0], "C"}, {0.2, "D"}}};
    if (judgement.best == judgement.decisions) {
        return "A+";
    }
    const auto* const earned =
        std::ranges::find_if(grades, [&](const auto& limit) { return judgement.cost < limit.first; });
    return earned == grades.end() ? "E" : earned->second;
}

} // namespace parlour::party
