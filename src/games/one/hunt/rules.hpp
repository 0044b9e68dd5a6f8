#pragma once

#include "games/one/ring.hpp"
#include "group/crowd.hpp"

namespace parlour::one::hunt {

/// All different. 0 leaves one to chance.
using Dice = std::array<int, 3>;

struct Roll {
    Dice dice{};
};
struct Pick {
    std::size_t seat;
    int die;
};

/// A throw, and where everybody went.
struct Run {
    std::size_t mouse = 0;
    int from = 0;
    /// The lowest first.
    Dice dice{};
    /// For each seat a die, or 0.
    std::vector<int> picks = {};

    int square_of(int die) const { return classic_ring().ahead(from, die); }
    /// The cats who are where the mouse is, and those who are elsewhere.
    int catchers() const;
    int fooled() const;

    bool operator==(const Run&) const = default;
};

struct State {
    struct Deeds {
        int catches = 0;
        int misses = 0;
        /// Catches that no other cat shared, though there were others.
        int lone_catches = 0;
        /// As the mouse.
        int most_fooled = 0;
        int most_catchers = 0;
        int holes = 0;
        int cheeses = 0;
        int traps = 0;
        bool operator==(const Deeds&) const = default;
    };

    group::Crowd crowd;
    int square = 0;
    std::size_t mouse = 0;
    /// After this one.
    int laps_left = 0;
    int throws = 0;
    /// Throws and reveals, and throws that a guest's leaving undid.
    std::size_t steps = 0;
    /// The throw that waits for its picks, and the one before it, until there is another.
    std::optional<Run> open = {};
    std::optional<Run> last = {};
    std::array<Deeds, group::most_players> deeds = {};

    /// With those who are here now.
    int throws_in_all() const;

    bool operator==(const State&) const = default;
};

int stake_on(int square);

/// The hunt: one guest is the mouse, and the room guesses where it will run.
struct Rules {
    using Setup = group::Setup;
    using State = hunt::State;
    using Action = std::variant<Roll, Pick, group::Reveal, group::Interruption>;
    struct Events {};

    static constexpr std::string_view name = "one-hunt";

    static State start(const Setup& setup);
    static bool over(const State& state) { return state.crowd.over; }
    static Refusal refusal(const Setup& setup, const State& state, const Action& action);
    static std::vector<Action> candidates(const Setup& setup, const State& state);
    static void settle(const Setup& setup, const State& state, Action& action, Chance& chance);
    static void apply(const Setup& setup, State& state, const Action& action, Events& events);

    static Setup read_setup(const Field& setup, const Field& rules) {
        return group::read_setup(setup, rules);
    }
    static void write_setup(const Setup& setup, Record& record) { record.setup["players"] = setup.players; }
    static Action read_action(const Setup& setup, const Field& field);
    static Json write_action(const Setup& setup, const Action& action);
    static Json summary(const Setup& setup, const State& state);
};

} // namespace parlour::one::hunt
