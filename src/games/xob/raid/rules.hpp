#pragma once

#include "games/xob/game.hpp"
#include "group/crowd.hpp"

#include <bitset>

namespace parlour::xob::raid {

inline constexpr int trips_in_all = 6;

using Roll = dice::Roll;
struct GoHome {
    std::size_t seat;
};
using Seats = std::bitset<group::most_players>;

/// What the last throw or reveal did.
struct Happening {
    enum Kind : std::uint8_t { start, treasure, nothing, curse, battle_begun, battle, eaten, burnt, reveal };

    Kind kind = start;
    dice::Dice dice{};
    /// What the haul gained or lost, or at a reveal what it was.
    int points = 0;
    /// Those who went home at a reveal, or who were aboard when the haul was lost.
    Seats seats = {};
    bool ends_trip = false;

    bool operator==(const Happening&) const = default;
};

struct State {
    struct Deeds {
        int best_haul = 0;
        int worst_loss = 0;
        int eaten = 0;
        int burnt = 0;
        /// Trips on which it went home before anybody else had, and others stayed.
        int first_home = 0;
        /// Trips that were lost on the throw after it went home.
        int close_shaves = 0;
        int lone_throws = 0;

        bool operator==(const Deeds&) const = default;
    };

    group::Crowd crowd;
    Seats aboard = {};
    /// They are aboard until the reveal.
    Seats going = {};
    int haul = 0;
    Curses curses{};
    /// The stake that awaits its throw, or 0.
    int battle = 0;
    std::optional<Spot> piece = {};
    bool choice_due = false;
    bool trip_begun = false;
    int trips = 0;
    /// Throws and reveals, and trips that a guest's leaving ended.
    std::size_t steps = 0;
    Happening last = {};
    std::array<Deeds, group::most_players> deeds = {};

    /// Of treasures and battles, as things stand.
    int multiplier() const { return (aboard.count() == 1 ? 2 : 1) * (trips == trips_in_all - 1 ? 2 : 1); }
    /// Whether a throw to that square would end the trip, and every square of which that is so.
    bool is_deadly(Spot spot) const;
    std::vector<Spot> deadly_spots() const;

    bool operator==(const State&) const = default;
};

/// The raid: the whole room rides one piece, and each goes home when they dare no more.
struct Rules {
    using Setup = group::Setup;
    using State = raid::State;
    using Action = std::variant<Roll, GoHome, group::Reveal, group::Interruption>;
    struct Events {};

    static constexpr std::string_view name = "xob-raid";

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

} // namespace parlour::xob::raid
