#pragma once

#include "games/soqquadro/game.hpp"

namespace parlour::soqquadro {

/// Takes the next seat, on box 0.
struct Join {
    std::string name;
};
struct Leave {
    SeatId seat;
};
struct EndSearch {};
/// Action is released, and one more alternative would break every exhaustive visit of it.
using AnyAction = std::variant<Action, Join, Leave, EndSearch>;

/// The set-up's players and then the latecomers, each with the first pawn that was free.
std::vector<Player> players_of(const Setup& setup, const State& state);
Colour first_free_colour(const std::vector<Player>& players);

/// Soqquadro as a party plays it: guests come and go, and dinner may be ready before box 16.
struct InterruptibleRules : Rules {
    using Action = AnyAction;

    static Refusal refusal(const Setup& setup, const State& state, const AnyAction& action);
    static std::vector<AnyAction> candidates(const Setup& setup, const State& state);
    static void settle(const Setup& setup, const State& state, AnyAction& action, Chance& chance);
    static void apply(const Setup& setup, State& state, const AnyAction& action, Events& events);

    static AnyAction read_action(const Setup& setup, const Field& field);
    static Json write_action(const Setup& setup, const AnyAction& action);
};

} // namespace parlour::soqquadro
