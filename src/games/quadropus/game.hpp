#pragma once

#include "games/quadropus/hands.hpp"
#include "party/game_entry.hpp"

namespace parlour::quadropus {

enum class Team : std::uint8_t { red, green };
inline constexpr std::array both_teams{Team::red, Team::green};

constexpr Team rival(Team team) {
    return team == Team::red ? Team::green : Team::red;
}

template <class Value>
struct PerTeam {
    Value red{};
    Value green{};

    Value& operator[](Team team) { return team == Team::red ? red : green; }
    const Value& operator[](Team team) const { return team == Team::red ? red : green; }
    bool operator==(const PerTeam&) const = default;
};

inline constexpr std::array<std::string_view, 4> symbol_names{"shield", "spell", "sword", "talisman"};
inline constexpr std::array<std::string_view, 2> team_names{"red", "green"};

struct Setup {
    int rounds_to_win = 3;
    Chart chart = Chart::classic;
};

/// A finished round.
struct Round {
    PerTeam<Hands> shown;
    PerTeam<Pairs> swaps;

    Hands final_hands(Team team) const { return swapped(shown[team], swaps[team]); }
    int hands_won(Chart chart, Team team) const;
    std::optional<Team> winner(Chart chart) const;
    bool operator==(const Round&) const = default;
};

enum class Phase : std::uint8_t { show, swap, over };

struct State {
    Phase phase = Phase::show;
    /// Secret in the show phase, and on the table in the swap phase.
    PerTeam<std::optional<Hands>> hands;
    /// Secret.
    PerTeam<std::optional<Pairs>> swaps;
    PerTeam<int> wins;
    std::vector<Round> rounds;

    /// Whether the team has made its choice for this step.
    bool is_in(Team team) const {
        return phase == Phase::show ? hands[team].has_value() : swaps[team].has_value();
    }
    std::optional<Team> winner() const;
    bool operator==(const State&) const = default;
};

struct Show {
    Team team;
    Hands hands;
};
struct Swap {
    Team team;
    Pairs pairs;
};
using Action = std::variant<Show, Swap>;

struct Revealed {
    PerTeam<Hands> hands;
};
struct RoundEnded {};
using Event = std::variant<Revealed, RoundEnded>;

/// All that a team may know. It never holds a choice that has not been revealed.
struct View {
    Chart chart;
    Team team;
    std::vector<Round> rounds;
    /// In the swap step, the hands on the table.
    std::optional<PerTeam<Hands>> revealed;

    bool operator==(const View&) const = default;
};
View view_of(const Setup& setup, const State& state, Team team);

struct Rules {
    static constexpr std::string_view name = "quadropus";
    using Setup = quadropus::Setup;
    using State = quadropus::State;
    using Action = quadropus::Action;
    using Events = std::vector<Event>;

    static State start(const Setup&) { return {}; }
    static bool over(const State& state) { return state.phase == Phase::over; }
    static Refusal refusal(const Setup&, const State& state, const Action& action);
    static std::vector<Action> candidates(const Setup&, const State& state);
    static void settle(const Setup&, const State&, Action&, Chance&) {}
    static void apply(const Setup& setup, State& state, const Action& action, Events& events);

    static Setup read_setup(const Field& setup, const Field& rules);
    static void write_setup(const Setup& setup, Record& record);
    static Action read_action(const Setup&, const Field& action);
    static Json write_action(const Setup&, const Action& action);
    static Json summary(const Setup& setup, const State& state);
};

Json write_rounds(const std::vector<Round>& rounds);
std::vector<Round> read_rounds(const Field& rounds);

GameEntry entry();

} // namespace parlour::quadropus
