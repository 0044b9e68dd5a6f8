#pragma once

#include "dice/rules/dice.hpp"

#include <algorithm>

namespace parlour::dice {

enum class Result : std::uint8_t { playing, won, lost };

/// Plays a final throw, and says how many tokens it earned. A token may be earned only by a step that the
/// round can never take back.
template <class Game>
int resolve(const typename Game::Setup& setup, typename Game::Position& position, Dice dice, bool changed,
            typename Game::Events& events) {
    const int before = position.earned;
    Game::resolve(setup, position, dice, events, changed);
    return position.earned - before;
}

/// Makes full Rules of a `Game`, which says only what a final throw of its two dice does to a Position.
/// A Position has `result`, `turns` and `earned`, and a Setup has `tokens` and `tricks`.
template <class Game>
struct Rules {
    using Setup = typename Game::Setup;
    using Position = typename Game::Position;
    using Action = dice::Action;
    using Events = typename Game::Events;

    struct State {
        Position position;
        Tray tray;
        bool operator==(const State&) const = default;
    };

    static constexpr std::string_view name = Game::name;

    static State start(const Setup& setup) {
        return {Game::start(setup), {.tokens = setup.tokens, .tricks = setup.tricks}};
    }
    static bool over(const State& state) { return state.position.result != Result::playing; }

    static Refusal refusal(const Setup& setup, const State& state, const Action& action) {
        return dice::refusal(state.tray, Game::sides(setup), action);
    }

    static std::vector<Action> candidates(const Setup&, const State&) { return dice::candidates(); }

    static void settle(const Setup& setup, const State&, Action& action, Chance& chance) {
        dice::settle(action, Game::sides(setup), chance);
    }

    static void apply(const Setup& setup, State& state, const Action& action, Events& events) {
        Tray& tray = state.tray;
        dice::apply(tray, Game::sides(setup), action);
        if (!tray.waiting) {
            const int earned = resolve<Game>(setup, state.position, tray.dice, tray.changed, events);
            tray.tokens = std::min(tray.tokens + earned, std::max(tray.tokens, most_tokens));
        }
    }

    static Setup read_setup(const Field& setup, const Field& rules) { return Game::read_setup(setup, rules); }
    static void write_setup(const Setup& setup, Record& record) { Game::write_setup(setup, record); }

    static Action read_action(const Setup& setup, const Field& field) {
        return dice::read_action(field, Game::die_names, Game::sides(setup));
    }

    static Json write_action(const Setup&, const Action& action) {
        return dice::write_action(action, Game::die_names);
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

} // namespace parlour::dice
