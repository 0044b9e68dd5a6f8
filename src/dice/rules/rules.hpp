#pragma once

#include "dice/rules/dice.hpp"

#include <algorithm>

namespace parlour::dice {

enum class Result : std::uint8_t { playing, won, lost };

/// A game whose set-up may have tricks, and twists: rules that can tell dice as first thrown from changed
/// ones, or that earn tokens. A token may be earned only by a step that the round can never take back.
template <class Game>
concept Twisting = requires(const typename Game::Setup& setup, const typename Game::Position& position) {
    { setup.tricks } -> std::convertible_to<Tricks>;
    { Game::minds_changes(setup) } -> std::same_as<bool>;
    { Game::most_earned(setup) } -> std::same_as<int>;
    { position.earned } -> std::convertible_to<int>;
};

/// Plays a final throw, and says how many tokens it earned.
template <class Game>
int resolve(const typename Game::Setup& setup, typename Game::Position& position, Dice dice, bool changed,
            typename Game::Events& events) {
    if constexpr (Twisting<Game>) {
        const int before = position.earned;
        Game::resolve(setup, position, dice, events, changed);
        return position.earned - before;
    } else {
        Game::resolve(setup, position, dice, events);
        return 0;
    }
}

/// Makes full Rules of a `Game`, which says only what a final throw of its two dice does to a Position.
/// A Position has `result` and `turns`, and a Setup has `tokens`.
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
        State state{Game::start(setup), {.tokens = setup.tokens}};
        if constexpr (Twisting<Game>) {
            state.tray.tricks = setup.tricks;
        }
        return state;
    }
    static bool over(const State& state) { return state.position.result != Result::playing; }

    static Refusal refusal(const Setup& setup, const State& state, const Action& action) {
        return dice::refusal(state.tray, Game::sides(setup), action);
    }

    static std::vector<Action> candidates(const Setup& setup, const State& state) {
        std::vector<Action> actions{Roll{}, Keep{}, Reroll{0}, Reroll{1}, Swap{}};
        std::ranges::copy(tricks_on(state.tray, Game::sides(setup)), std::back_inserter(actions));
        return actions;
    }

    static void settle(const Setup& setup, const State& state, Action& action, Chance& chance) {
        if (const Reroll* trick = as_trick(action)) {
            std::get<Reroll>(action).value = value_after(*trick, state.tray.dice, Game::sides(setup));
        }
        dice::settle(action, Game::sides(setup), chance);
    }

    static void apply(const Setup& setup, State& state, const Action& action, Events& events) {
        Tray& tray = state.tray;
        dice::apply(tray, action);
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
