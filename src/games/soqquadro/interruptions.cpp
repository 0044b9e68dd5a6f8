#include "games/soqquadro/interruptions.hpp"

#include "engine/overloaded.hpp"

namespace parlour::soqquadro {
namespace {

Refusal refusal_to_join(const State& state) {
    if (state.phase != Phase::search) {
        return "a guest can join only in the search phase";
    }
    return state.seats.size() < most_seats ? Refusal()
                                           : "there are six seats already, counting any that left";
}

Refusal refusal_to_leave(const State& state, SeatId id) {
    if (id >= state.seats.size()) {
        return "there is no such seat";
    }
    if (state.phase != Phase::search) {
        return "a seat can leave only in the search phase";
    }
    if (state.seats[id].left) {
        return "this seat has left";
    }
    return std::ranges::count(state.seats, false, &Seat::left) > 1 ? Refusal() : "the last seat cannot leave";
}

void retire(Seat& seat) {
    seat.left = true;
    seat.hand.reset();
    seat.slip.reset();
    seat.owes_move = false;
}

void end_early(const Setup& setup, State& state) {
    state.ended_early = true;
    state.challenge.reset();
    for (Seat& seat : state.seats) {
        seat.slip.reset();
    }
    begin_audit(setup, state);
}

} // namespace

Colour first_free_colour(const std::vector<Player>& players) {
    std::size_t index = 0;
    while (std::ranges::count(players, static_cast<Colour>(index), &Player::colour) > 0) {
        ++index;
    }
    return static_cast<Colour>(index);
}

std::vector<Player> players_of(const Setup& setup, const State& state) {
    std::vector<Player> players = setup.players;
    for (const std::string& name : state.latecomers) {
        players.push_back({name, first_free_colour(players)});
    }
    return players;
}

Refusal InterruptibleRules::refusal(const Setup& setup, const State& state, const AnyAction& action) {
    return std::visit(
        Overloaded{[&](const Rules::Action& usual) { return Rules::refusal(setup, state, usual); },
                   [&](const Join&) { return refusal_to_join(state); },
                   [&](const Leave& leave) { return refusal_to_leave(state, leave.seat); },
                   [&](const EndSearch&) {
                       return state.phase < Phase::audit ? Refusal() : Refusal("the search is already over");
                   }},
        action);
}

std::vector<AnyAction> InterruptibleRules::candidates(const Setup& setup, const State& state) {
    const std::vector<Rules::Action> usual = Rules::candidates(setup, state);
    std::vector<AnyAction> actions(usual.begin(), usual.end());
    actions.emplace_back(Join{});
    actions.emplace_back(EndSearch{});
    for (SeatId seat = 0; seat < state.seats.size(); ++seat) {
        actions.emplace_back(Leave{seat});
    }
    return actions;
}

void InterruptibleRules::settle(const Setup& setup, const State& state, AnyAction& action, Chance& chance) {
    if (auto* usual = std::get_if<Rules::Action>(&action)) {
        Rules::settle(setup, state, *usual, chance);
    }
}

void InterruptibleRules::apply(const Setup& setup, State& state, const AnyAction& action, Events& events) {
    std::visit(Overloaded{[&](const Rules::Action& usual) { Rules::apply(setup, state, usual, events); },
                          [&](const Join& join) {
                              state.seats.emplace_back();
                              state.latecomers.push_back(join.name);
                          },
                          [&](const Leave& leave) { retire(state.seats[leave.seat]); },
                          [&](const EndSearch&) {
                              end_early(setup, state);
                              events.push_back(Event::search_ended);
                          }},
               action);
}

} // namespace parlour::soqquadro
