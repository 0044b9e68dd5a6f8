#pragma once

#include "games/soqquadro/state.hpp"

namespace parlour::soqquadro {

/// Why an action is not offered. The app words these for players.
enum class Hindrance : std::uint8_t {
    wrong_phase,
    no_such_seat,
    hand_full,
    hand_empty,
    deck_left_out,
    deck_empty,
    deck_too_easy,
    deck_barred,
    card_not_in_deck,
    no_move_owed,
    bad_move,
    nothing_to_take_back,
    no_such_find,
    already_rejected,
    not_rejected,
    no_room,
    last_seat,
    thin_set,
};

std::optional<Hindrance> hindrance(const Setup& setup, const State& state, const Action& action);

/// The easiest deck that a box allows on the coloured side.
Deck colour_of_box(int box);
/// The deck of the challenge at a line, counted from 1. For an empty one it is the nearest easier deck, or
/// else the nearest harder.
Deck challenge_deck(const Setup& setup, const State& state, int line);
/// The cards that the next draw from a deck picks among: its pile, or else all that are in nobody's hand.
/// Each set's part of a pile is reshuffled by itself.
std::vector<CardId> drawable(const Setup& setup, const State& state, Deck deck, int set);
/// The set-up's players and then the latecomers, each with the first pawn that was free.
std::vector<Player> players_of(const Setup& setup, const State& state);
/// Going round from the one that follows `after`. If all are taken, it is that one.
Colour first_free_colour(const std::vector<Player>& players, Colour after = Colour::white);

/// A latecomer starts with the first set.
Reading reading_of(const Setup& setup, const State& state, SeatId id);
inline int challenge_set(const Setup& setup, const State& state) {
    return state.challenge_set.value_or(setup.challenge_set);
}
bool is_held(const State& state, CardId card);
int sum_of_finds(const Setup& setup, const Seat& seat);
int box_after_discards(const Seat& seat);
/// One more than the number of seats ahead. A seat that has left is behind all that have not.
int place_of(const State& state, SeatId id);
std::vector<SeatId> leaders(const State& state);

/// The lot that opens the audit.
SeatId first_audited(Seed seed, std::size_t seats);

/// Soqquadro: everyone searches the house at once. There is no clock here; time running out is an action.

struct Rules {
    using Setup = soqquadro::Setup;
    using State = soqquadro::State;
    using Action = soqquadro::Action;
    /// It has none: its scenes are drawn from the state alone.
    using Events = std::vector<std::monostate>;

    static constexpr std::string_view name = "soqquadro";

    static State start(const Setup& setup) { return {.seats = std::vector<Seat>(setup.players.size())}; }
    static bool over(const State& state) { return state.phase == Phase::over; }
    static Refusal refusal(const Setup& setup, const State& state, const Action& action);
    static std::vector<Action> candidates(const Setup& setup, const State& state);
    static void settle(const Setup& setup, const State& state, Action& action, Chance& chance);
    static void apply(const Setup& setup, State& state, const Action& action, Events&);

    static Setup read_setup(const Field& setup, const Field& rules);
    static void write_setup(const Setup& setup, Record& record);
    static Action read_action(const Setup& setup, const Field& field);
    static Json write_action(const Setup& setup, const Action& action);
    static Json summary(const Setup& setup, const State& state);
};

GameEntry entry();

} // namespace parlour::soqquadro
