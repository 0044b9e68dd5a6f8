#pragma once

#include "dice/solver/par.hpp"
#include "dice/solver/solution.hpp"
#include "engine/session.hpp"

#include <any>
#include <memory>
#include <mutex>

namespace parlour::dice {

/// The set-up and rules of a round of any game of one player and two dice. It never changes, so rounds and
/// threads share it.
class Board {
public:
    /// Reads one from a record of its game. Throws a Fault that names the place.
    using Reader = std::shared_ptr<const Board> (*)(const Record&);

    struct State {
        Moment moment;
        /// In a game that has one.
        std::optional<int> score;
        int progress = 0;
        /// A BoardOf<Game>::Own.
        std::any own;
    };

    virtual ~Board() = default;

    virtual State start() const = 0;
    /// Takes an action that is allowed and settled.
    virtual void apply(State& state, const Action& action) const = 0;
    /// How the round would stand if these dice were played.
    virtual Result result_of(const State& state, Dice dice, bool changed) const = 0;
    virtual Json summary(const State& state) const = 0;

    virtual Solution solve(const Budget& budget) const = 0;
    virtual std::optional<int> par() const = 0;
    virtual bool can_be_won_within(int turns) const = 0;

    Reader read = nullptr;
    /// With every default written in, and no seed.
    Record record;
    Dice sides{};
    DieNames die_names;
    int tokens = 0;
    std::optional<int> turn_limit;
};

template <class Game>
class BoardOf final : public Board {
public:
    struct Own {
        typename Rules<Game>::State state;
        /// Of the last action.
        typename Game::Events events;
    };

    explicit BoardOf(const Record& from)
        : setup(Game::read_setup(Field(from.setup, "setup"), Field(from.rules, "rules"))) {
        read = of;
        record.game = Game::name;
        Game::write_setup(setup, record);
        sides = Game::sides(setup);
        die_names = Game::die_names;
        tokens = setup.tokens;
        if constexpr (requires { setup.turn_limit; }) {
            turn_limit = setup.turn_limit;
        }
    }
    static std::shared_ptr<const Board> of(const Record& from) { return std::make_shared<BoardOf>(from); }

    State start() const override {
        State state{.own = Own{Rules<Game>::start(setup)}};
        describe(state);
        return state;
    }
    void apply(State& state, const Action& action) const override {
        auto& own = std::any_cast<Own&>(state.own);
        own.events.clear();
        Rules<Game>::apply(setup, own.state, action, own.events);
        describe(state);
    }
    Result result_of(const State& state, Dice dice, bool changed) const override {
        auto position = own_part(state).state.position;
        typename Game::Events events;
        Game::resolve(setup, position, dice, events, changed);
        return position.result;
    }
    Json summary(const State& state) const override {
        return Rules<Game>::summary(setup, own_part(state).state);
    }

    Solution solve(const Budget& budget) const override {
        return solve_from<Game>(setup, Game::starts(setup), budget.quick());
    }
    std::optional<int> par() const override {
        std::call_once(par_found_, [this] { par_ = par_of<Game>(setup); });
        return par_;
    }
    bool can_be_won_within(int turns) const override { return can_win_within<Game>(setup, turns); }

    static const Own& own_part(const State& state) { return std::any_cast<const Own&>(state.own); }

    const typename Game::Setup setup;

private:
    void describe(State& state) const {
        const auto& own = own_part(state).state;
        state.moment = moment_of<Game>(setup, own);
        state.progress = own.position.progress();
        if constexpr (requires { own.position.score(); }) {
            state.score = own.position.score();
        }
    }

    mutable std::once_flag par_found_;
    mutable std::optional<int> par_;
};

} // namespace parlour::dice
