#pragma once

#include "engine/solo/dice.hpp"

namespace parlour::solo {

enum class Result : std::uint8_t { playing, won, lost };

/// Makes full Rules of a `Game`, which says only what a final throw of its two dice does to a Position.
/// A Position has `result` and `turns`, and a Setup has `tokens`.
template <class Game>
struct Rules {
    using Setup = typename Game::Setup;
    using Position = typename Game::Position;
    using Action = solo::Action;
    using Events = typename Game::Events;

    struct State {
        Position position;
        Tray tray;
        bool operator==(const State&) const = default;
    };

    static constexpr std::string_view name = Game::name;

    static State start(const Setup& setup) { return {Game::start(setup), {.tokens = setup.tokens}}; }
    static bool over(const State& state) { return state.position.result != Result::playing; }

    static Refusal refusal(const Setup& setup, const State& state, const Action& action) {
        return solo::refusal(state.tray, Game::sides(setup), action);
    }

    static std::vector<Action> candidates(const Setup&, const State&) {
        return {Roll{}, Keep{}, Reroll{0}, Reroll{1}, Swap{}};
    }

    static void settle(const Setup& setup, const State&, Action& action, Chance& chance) {
        solo::settle(action, Game::sides(setup), chance);
    }

    static void apply(const Setup& setup, State& state, const Action& action, Events& events) {
        solo::apply(state.tray, action);
        if (!state.tray.waiting) {
            Game::resolve(setup, state.position, state.tray.dice, events);
        }
    }

    static Setup read_setup(const Field& setup, const Field& rules) { return Game::read_setup(setup, rules); }
    static void write_setup(const Setup& setup, Record& record) { Game::write_setup(setup, record); }

    static Action read_action(const Setup& setup, const Field& field) {
        return solo::read_action(field, Game::die_names, Game::sides(setup));
    }

    static Json write_action(const Setup&, const Action& action) {
        return solo::write_action(action, Game::die_names);
    }

    static Json summary(const Setup&, const State& state) {
        Json json = Game::summary(state.position);
        json["result"] = over(state) ? Json(state.position.result == Result::won ? "won" : "lost") : Json();
        json["turns"] = state.position.turns;
        json["tokens"] = state.tray.tokens;
        json["waiting"] = state.tray.waiting ? write_dice(state.tray.dice, Game::die_names) : Json();
        return json;
    }
};

} // namespace parlour::solo
