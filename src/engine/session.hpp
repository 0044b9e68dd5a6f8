#pragma once

#include "engine/limits.hpp"
#include "engine/rules.hpp"

namespace parlour {

/// Why a game takes no more actions of any kind.
inline Refusal refusal_to_go_on(bool over, std::size_t actions) {
    if (over) {
        return Cause::of("the game is over");
    }
    return actions < limits::actions ? Refusal()
                                     : Cause::of("the game has reached the limit of 100,000 actions");
}

/// A game in progress: its set-up, the actions taken and the state they led to. Every action goes through
/// here, whether it comes from a key or from a file.
template <Rules R>
class Session {
public:
    using Setup = typename R::Setup;
    using State = typename R::State;
    using Action = typename R::Action;
    using Events = typename R::Events;

    Session(Setup setup, Seed seed) : setup_(std::move(setup)), state_(R::start(setup_)), chance_(seed) {}

    /// Replays a record, or throws a Fault that names the place.
    static Session open(const Record& record) {
        if (record.game != R::name) {
            const Json game = record.game;
            Field(game, "game").expected(Cause::verbatim(R::name));
        }
        Session session(R::read_setup(Field(record.setup, "setup"), Field(record.rules, "rules")),
                        record.seed);
        for (const Field& action : Field(record.actions, "actions").items()) {
            session.act(R::read_action(session.setup_, action));
        }
        return session;
    }

    const Setup& setup() const { return setup_; }
    const State& state() const { return state_; }
    Seed seed() const { return chance_.seed(); }
    bool over() const { return R::over(state_); }
    /// The actions taken, with their dice and cards written in.
    const std::vector<Action>& actions() const { return actions_; }

    Refusal refusal(const Action& action) const {
        const Refusal ended = refusal_to_go_on(over(), actions_.size());
        return ended ? ended : R::refusal(setup_, state_, action);
    }

    bool offers(const Action& action) const { return !refusal(action); }

    std::vector<Action> offered() const {
        std::vector<Action> actions = R::candidates(setup_, state_);
        std::erase_if(actions, [this](const Action& action) { return !offers(action); });
        return actions;
    }

    /// Takes an action and says what came of it. If it is refused, throws a Fault and changes nothing.
    Events act(Action action) {
        if (const Refusal why = refusal(action)) {
            throw Fault("actions[" + std::to_string(actions_.size()) + "]", *why);
        }
        Events events;
        R::settle(setup_, state_, action, chance_);
        R::apply(setup_, state_, action, events);
        actions_.push_back(std::move(action));
        return events;
    }

    /// The game as it was after its first `count` actions. The same chance lies ahead of it.
    Session rewound(std::size_t count) const {
        Session earlier(setup_, seed());
        for (const Action& action : std::span(actions_).first(count)) {
            earlier.act(action);
        }
        return earlier;
    }

    Record record() const {
        Record record{.game = std::string(R::name), .seed = seed()};
        R::write_setup(setup_, record);
        for (const Action& action : actions_) {
            record.actions.push_back(R::write_action(setup_, action));
        }
        return record;
    }

    Json summary() const { return R::summary(setup_, state_); }

private:
    Setup setup_;
    State state_;
    Chance chance_;
    std::vector<Action> actions_;
};

} // namespace parlour
