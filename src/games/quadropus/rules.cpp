#include "engine/overloaded.hpp"
#include "games/quadropus/game.hpp"

namespace parlour::quadropus {
namespace {

void end_round(const Setup& setup, State& state, Rules::Events& events) {
    const Round round{{*state.hands.red, *state.hands.green},
                      {state.swaps.red.value_or(Pairs()), state.swaps.green.value_or(Pairs())}};
    state.rounds.push_back(round);
    state.hands = {};
    state.swaps = {};
    const std::optional<Team> winner = round.winner(setup.chart);
    state.phase = winner && ++state.wins[*winner] == setup.rounds_to_win ? Phase::over : Phase::show;
    events.emplace_back(RoundEnded{});
}

void reveal(const Setup& setup, State& state, Rules::Events& events) {
    events.emplace_back(Revealed{{*state.hands.red, *state.hands.green}});
    if (any_tie(*state.hands.red, *state.hands.green)) {
        state.phase = Phase::swap;
    } else {
        end_round(setup, state, events);
    }
}

} // namespace

int Round::hands_won(Chart chart, Team team) const {
    return quadropus::hands_won(chart, final_hands(team), final_hands(rival(team)));
}

std::optional<Team> Round::winner(Chart chart) const {
    const int score = round_score(chart, final_hands(Team::red), final_hands(Team::green));
    return score == 0 ? std::nullopt : std::optional(score > 0 ? Team::red : Team::green);
}

std::optional<Team> State::winner() const {
    return phase == Phase::over ? std::optional(wins.red > wins.green ? Team::red : Team::green)
                                : std::nullopt;
}

View view_of(const Setup& setup, const State& state, Team team) {
    View view{setup.chart, team, state.rounds, std::nullopt};
    if (state.phase == Phase::swap) {
        view.revealed = PerTeam<Hands>{*state.hands.red, *state.hands.green};
    }
    return view;
}

Refusal Rules::refusal(const Setup&, const State& state, const Action& action) {
    if (const auto* show = std::get_if<Show>(&action)) {
        if (state.phase != Phase::show) {
            return Cause::of("hands are tied, so both teams must swap or pass first");
        }
        return state.is_in(show->team) ? Cause::of("this team has already shown its hands") : Refusal();
    }
    if (state.phase != Phase::swap) {
        return Cause::of("a swap needs a reveal with a tied hand");
    }
    const auto& swap = std::get<Swap>(action);
    return state.is_in(swap.team) ? Cause::of("this team has already swapped or passed")
                                  : swap_refusal(*state.hands.red, *state.hands.green, swap.pairs);
}

std::vector<Action> Rules::candidates(const Setup&, const State& state) {
    std::vector<Action> actions;
    for (const Team team : both_teams) {
        if (state.phase == Phase::swap) {
            for (const Pairs& pairs : all_swaps()) {
                actions.emplace_back(Swap{team, pairs});
            }
        } else {
            for (std::size_t number = 0; number < opening_count; ++number) {
                actions.emplace_back(Show{team, opening(number)});
            }
        }
    }
    return actions;
}

void Rules::apply(const Setup& setup, State& state, const Action& action, Events& events) {
    std::visit(Overloaded{[&](const Show& show) { state.hands[show.team] = show.hands; },
                          [&](const Swap& swap) { state.swaps[swap.team] = swap.pairs; }},
               action);
    if (!state.is_in(Team::red) || !state.is_in(Team::green)) {
        return;
    }
    if (state.phase == Phase::show) {
        reveal(setup, state, events);
    } else {
        end_round(setup, state, events);
    }
}

} // namespace parlour::quadropus
