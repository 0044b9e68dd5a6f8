#include "engine/overloaded.hpp"
#include "games/soqquadro/game.hpp"

namespace parlour::soqquadro {
namespace {

using Verdict = std::optional<Hindrance>;

Verdict unless(bool allowed, Hindrance why) {
    return allowed ? Verdict{} : why;
}

Verdict deck_hindrance(const Setup& setup, const State& state, SeatId id, Deck deck) {
    const Seat& seat = state.seats[id];
    const int set = reading_of(setup, state, id).set;
    if (!setup.uses(deck)) {
        return Hindrance::deck_left_out;
    }
    if (!setup.deals(deck, set)) {
        return Hindrance::deck_empty;
    }
    // The hardest deck that there is can be drawn from on any box.
    if (setup.mode == Mode::extreme && deck < colour_of_box(seat.pawn) &&
        std::ranges::any_of(all_decks, [&](Deck other) { return other > deck && setup.deals(other, set); })) {
        return Hindrance::deck_too_easy;
    }
    return unless(seat.barred != deck, Hindrance::deck_barred);
}

Verdict card_hindrance(const Setup& setup, const State& state, Deck deck, int set,
                       std::optional<CardId> card) {
    return unless(!card || std::ranges::binary_search(drawable(setup, state, deck, set), *card),
                  Hindrance::card_not_in_deck);
}

bool can_take_back(const Setup& setup, const State& state, SeatId id) {
    const Seat& seat = state.seats[id];
    if (!seat.slip) {
        return false;
    }
    switch (seat.slip->kind) {
    case Slip::Kind::draw: // only a slip if another deck could have been meant
        return std::ranges::count_if(all_decks,
                                     [&](Deck deck) { return !deck_hindrance(setup, state, id, deck); }) > 1;
    case Slip::Kind::move: return true;
    default: // a reshuffle may have dealt the card to someone else
        return !is_held(state, seat.slip->card);
    }
}

bool any_rejected(const State& state) {
    return std::ranges::any_of(
        state.seats, [](const Seat& seat) { return std::ranges::any_of(seat.found, &Find::rejected); });
}

bool fits_phase(const State& state, const Action& action) {
    const Phase phase = state.phase;
    return std::visit(
        Overloaded{[&](const TakeBack& undo) {
                       // The slip that stopped the search can be undone until the table has acted on it.
                       const bool just_stopped =
                           phase == Phase::gather || (phase == Phase::audit && !any_rejected(state));
                       return phase == Phase::search || (just_stopped && undo.seat == state.caller);
                   },
                   [&](const StartChallenge&) { return phase == Phase::gather; },
                   [&](const WinChallenge&) { return phase == Phase::challenge; },
                   [&](const Timeout&) { return phase == Phase::challenge; },
                   [&](const Reject&) { return phase == Phase::audit; },
                   [&](const Restore&) { return phase == Phase::audit; },
                   [&](const Finish&) { return phase == Phase::audit; },
                   [&](const EndSearch&) { return phase < Phase::audit; },
                   [&](const ChangeCards&) { return phase < Phase::audit; },
                   [&](const auto&) { return phase == Phase::search; }},
        action);
}

std::optional<SeatId> seat_named(const Action& action) {
    return std::visit(
        [](const auto& some) -> std::optional<SeatId> {
            if constexpr (requires { some.seat; }) {
                return some.seat;
            }
            return std::nullopt;
        },
        action);
}

Verdict verdict_hindrance(const Seat& seat, std::size_t find, bool rejecting) {
    if (find >= seat.found.size()) {
        return Hindrance::no_such_find;
    }
    return unless(seat.found[find].rejected != rejecting,
                  rejecting ? Hindrance::already_rejected : Hindrance::not_rejected);
}

} // namespace

std::optional<Hindrance> hindrance(const Setup& setup, const State& state, const Action& action) {
    if (const auto id = seat_named(action); id && (*id >= state.seats.size() || state.seats[*id].left)) {
        return Hindrance::no_such_seat;
    }
    if (!fits_phase(state, action)) {
        return Hindrance::wrong_phase;
    }
    const auto& seats = state.seats;
    const auto needs_card = [&](SeatId id) {
        return unless(seats[id].hand.has_value(), Hindrance::hand_empty);
    };
    return std::visit(
        Overloaded{
            [&](const Draw& draw) {
                const Verdict why = seats[draw.seat].hand
                                        ? Hindrance::hand_full
                                        : deck_hindrance(setup, state, draw.seat, draw.deck);
                return why ? why
                           : card_hindrance(setup, state, draw.deck, reading_of(setup, state, draw.seat).set,
                                            draw.card);
            },
            [&](const Found& found) { return needs_card(found.seat); },
            [&](const Discard& discard) { return needs_card(discard.seat); },
            [&](const Move& move) {
                return seats[move.seat].owes_move
                           ? unless(move.by >= 1 && move.by <= longest_move, Hindrance::bad_move)
                           : Hindrance::no_move_owed;
            },
            [&](const TakeBack& undo) {
                return unless(can_take_back(setup, state, undo.seat), Hindrance::nothing_to_take_back);
            },
            [&](const StartChallenge& start) {
                return card_hindrance(setup, state, challenge_deck(setup, state, state.challenges),
                                      challenge_set(setup, state), start.card);
            },
            [&](const Reject& reject) { return verdict_hindrance(seats[reject.seat], reject.find, true); },
            [&](const Restore& restore) {
                return verdict_hindrance(seats[restore.seat], restore.find, false);
            },
            [&](const Join&) { return unless(seats.size() < most_seats, Hindrance::no_room); },
            [&](const Leave&) {
                return unless(std::ranges::count(seats, false, &Seat::left) > 1, Hindrance::last_seat);
            },
            [&](const ChangeCards& change) {
                return unless(setup.can_deal(change.reading.set) && setup.can_deal(change.challenge_set),
                              Hindrance::thin_set);
            },
            [](const auto&) { return Verdict{}; }},
        action);
}

Refusal Rules::refusal(const Setup& setup, const State& state, const Action& action) {

    const Verdict why = hindrance(setup, state, action);
    if (!why) {
        return {};
    }
    switch (*why) {
    case Hindrance::wrong_phase:
        return Cause::of("this is not offered in the %1 phase").with(name_of(state.phase, phase_names));
    case Hindrance::no_such_seat:
        return seat_named(action) < state.seats.size() ? Cause::of("this seat has left")
                                                       : Cause::of("there is no such seat");
    case Hindrance::hand_full: return Cause::of("this seat already holds a card");
    case Hindrance::hand_empty: return Cause::of("this seat holds no card");
    case Hindrance::deck_left_out: return Cause::of("gentle mode has no red deck");
    case Hindrance::deck_empty: return Cause::of("that deck has no cards");
    case Hindrance::deck_too_easy:
        return Cause::of("in extreme mode, this pawn's box does not allow that deck");
    case Hindrance::deck_barred:
        return Cause::of("after taking back a draw, the next must be from another deck");
    case Hindrance::card_not_in_deck: return Cause::of("that card is not among those left in the deck");
    case Hindrance::no_move_owed: return Cause::of("this seat is not owed a move");
    case Hindrance::bad_move: return Cause::of("a move is 1 to 3 boxes");
    case Hindrance::nothing_to_take_back: return Cause::of("this seat has nothing that it can take back");
    case Hindrance::no_such_find: return Cause::of("this seat has no such find");
    case Hindrance::already_rejected: return Cause::of("that find is already rejected");
    case Hindrance::no_room: return Cause::of("there are six seats already, counting any that left");
    case Hindrance::last_seat: return Cause::of("the last seat cannot leave");
    case Hindrance::thin_set: return Cause::of("that set needs at least 7 cards in each deck that it has");
    case Hindrance::not_rejected: break;
    }
    return Cause::of("that find is not rejected");
}

std::vector<Action> Rules::candidates(const Setup&, const State& state) {
    std::vector<Action> actions{StartChallenge{}, Timeout{}, Finish{}, Join{}, EndSearch{}};
    for (SeatId seat = 0; seat < state.seats.size(); ++seat) {
        actions.insert(actions.end(), {Found{seat}, Discard{seat}, TakeBack{seat}, WinChallenge{seat},
                                       Leave{seat}, ChangeCards{seat, {}, 0}});
        for (const Deck deck : all_decks) {
            actions.emplace_back(Draw{seat, deck});
        }
        for (int by = 1; by <= longest_move; ++by) {
            actions.emplace_back(Move{seat, by});
        }
        for (std::size_t find = 0; find < state.seats[seat].found.size(); ++find) {
            actions.insert(actions.end(), {Reject{seat, find}, Restore{seat, find}});
        }
    }
    return actions;
}

} // namespace parlour::soqquadro
