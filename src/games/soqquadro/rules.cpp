#include "games/soqquadro/game.hpp"

namespace parlour::soqquadro {
namespace {

/// Applies each kind of action.
struct Play {
    const Setup& setup;
    State& state;

    std::vector<CardId>& pile(Deck deck) const { return state.piles.at(static_cast<std::size_t>(deck)); }
    int value(CardId card) const { return setup.cards[card].value(); }

    void deal(CardId card) const {
        const Deck deck = setup.cards[card].deck;
        if (!std::ranges::binary_search(pile(deck), card)) {
            std::ranges::copy(drawable(setup, state, deck, setup.cards[card].set),
                              std::back_inserter(pile(deck)));
            std::ranges::sort(pile(deck));
        }
        std::erase(pile(deck), card);
    }

    /// Pulls back the pawns that ran ahead of their cards.
    void begin_audit() const {
        state.phase = Phase::audit;
        for (Seat& seat : state.seats) {
            seat.walked = seat.pawn;
            seat.pawn = std::min(seat.pawn, sum_of_finds(setup, seat));
        }
    }

    /// The first pawn over a line stops the game, and the last box ends the search.
    void advance(SeatId id, int boxes) const {
        const int box = state.seats[id].pawn += boxes;
        const auto line = static_cast<std::size_t>(state.challenges);
        if (box >= final_box) {
            state.caller = id;
            begin_audit();
        } else if (line < challenge_boxes.size() && box >= challenge_boxes.at(line)) {
            state.caller = id;
            state.phase = Phase::gather;
            ++state.challenges;
        }
    }

    void resume_search() const {
        if (state.phase == Phase::gather) {
            --state.challenges;
        } else if (state.phase == Phase::audit) {
            for (Seat& seat : state.seats) {
                seat.pawn = std::exchange(seat.walked, 0);
            }
        }
        state.phase = Phase::search;
    }

    void operator()(const Draw& draw) const {
        Seat& seat = state.seats[draw.seat];
        deal(*draw.card);
        seat.hand = draw.card;
        seat.owes_move = false;
        seat.slip =
            std::exchange(seat.barred, {}) ? std::nullopt : std::optional(Slip{Slip::Kind::draw, *draw.card});
    }

    void operator()(const Found& found) const {
        Seat& seat = state.seats[found.seat];
        const CardId card = *std::exchange(seat.hand, {});
        seat.found.push_back({card});
        seat.owes_move = setup.pawns == Pawns::manual;
        seat.slip = {Slip::Kind::find, card, seat.owes_move ? 0 : value(card)};
        advance(found.seat, seat.slip->boxes);
    }

    void operator()(const Discard& discard) const {
        Seat& seat = state.seats[discard.seat];
        seat.slip = {Slip::Kind::discard, *std::exchange(seat.hand, {})};
        ++seat.discards;
    }

    void operator()(const Move& move) const {
        Seat& seat = state.seats[move.seat];
        seat.owes_move = false;
        seat.slip = {.kind = Slip::Kind::move, .boxes = move.by};
        advance(move.seat, move.by);
    }

    void operator()(const TakeBack& undo) const {
        resume_search();
        Seat& seat = state.seats[undo.seat];
        const Slip slip = *std::exchange(seat.slip, {});
        seat.pawn -= slip.boxes;
        seat.owes_move = slip.kind == Slip::Kind::move;
        if (slip.kind == Slip::Kind::draw) {
            // The card has been seen, so it does not go back into the pile.
            seat.hand.reset();
            seat.barred = setup.cards[slip.card].deck;
        } else if (slip.kind != Slip::Kind::move) {
            seat.hand = slip.card;
            std::erase(pile(setup.cards[slip.card].deck), slip.card);
            if (slip.kind == Slip::Kind::find) {
                seat.found.pop_back();
            } else {
                --seat.discards;
            }
        }
    }

    void operator()(const StartChallenge& start) const {
        deal(*start.card);
        state.challenge = start.card;
        state.phase = Phase::challenge;
        state.seats[state.caller].slip.reset();
    }

    void operator()(const WinChallenge& win) const {
        const CardId card = *std::exchange(state.challenge, {});
        Seat& seat = state.seats[win.seat];
        seat.found.push_back({card});
        seat.slip.reset();
        // The new box may allow only the barred deck.
        seat.barred.reset();
        state.phase = Phase::search;
        advance(win.seat, value(card));
    }

    void operator()(const Timeout&) const {
        state.challenge.reset();
        state.phase = Phase::search;
    }

    void judge(SeatId id, std::size_t index, bool rejected) const {
        Find& find = state.seats[id].found[index];
        find.rejected = rejected;
        state.seats[id].pawn += rejected ? -value(find.card) : value(find.card);
    }

    void operator()(const Reject& reject) const { judge(reject.seat, reject.find, true); }
    void operator()(const Restore& restore) const { judge(restore.seat, restore.find, false); }

    void operator()(const Finish&) const {
        for (Seat& seat : state.seats) {
            seat.pawn = box_after_discards(seat);
        }
        state.phase = Phase::over;
    }

    void operator()(const Join& join) const { state.seats.push_back({.latecomer = join.name}); }

    void operator()(const Leave& leave) const {
        Seat& seat = state.seats[leave.seat];
        seat.left = true;
        seat.hand.reset();
        seat.slip.reset();
        seat.owes_move = false;
    }

    void operator()(const ChangeCards& change) const {
        state.seats[change.seat].reading = change.reading;
        state.challenge_set = change.challenge_set;
        // The new cards may have no other deck.
        state.seats[change.seat].barred.reset();
    }
    void operator()(const EndSearch&) const {
        state.ended_early = true;
        state.challenge.reset();
        for (Seat& seat : state.seats) {
            seat.slip.reset();
        }
        begin_audit();
    }
};

} // namespace

Deck colour_of_box(int box) {
    return box <= 5 ? Deck::green : (box <= 10 ? Deck::yellow : Deck::red);
}

Deck challenge_deck(const Setup& setup, const State& state, int line) {
    std::optional<Deck> nearest;
    for (const Deck deck : all_decks) {
        if (setup.deals(deck, challenge_set(setup, state)) && (!nearest || value_of(deck) <= line)) {
            nearest = deck;
        }
    }
    return nearest.value_or(Deck::green);
}

bool is_held(const State& state, CardId card) {
    return state.challenge == card ||
           std::ranges::any_of(state.seats, [card](const Seat& seat) { return seat.hand == card; });
}

Colour first_free_colour(const std::vector<Player>& players, Colour after) {
    const auto step = [after](std::size_t by) {
        return static_cast<Colour>((static_cast<std::size_t>(after) + by) % most_seats);
    };
    std::size_t by = 1;
    while (by <= most_seats && std::ranges::count(players, step(by), &Player::colour) > 0) {
        ++by;
    }
    return step(by);
}

std::vector<Player> players_of(const Setup& setup, const State& state) {
    std::vector<Player> players = setup.players;
    for (const Seat& seat : std::span(state.seats).subspan(players.size())) {
        players.push_back({seat.latecomer, first_free_colour(players)});
    }
    for (SeatId id = 0; id < players.size(); ++id) {
        const Reading reading = reading_of(setup, state, id);
        std::tie(players[id].set, players[id].language) = std::tie(reading.set, reading.language);
    }
    return players;
}

Reading reading_of(const Setup& setup, const State& state, SeatId id) {
    return state.seats[id].reading.value_or(
        id < setup.players.size() ? Reading{setup.players[id].set, setup.players[id].language} : Reading());
}

std::vector<CardId> drawable(const Setup& setup, const State& state, Deck deck, int set) {
    std::vector<CardId> cards = state.piles.at(static_cast<std::size_t>(deck));
    std::erase_if(cards, [&](CardId card) { return setup.cards[card].set != set; });
    if (cards.empty()) {
        for (CardId card = 0; card < setup.cards.size(); ++card) {
            if (setup.cards[card].deck == deck && setup.cards[card].set == set && !is_held(state, card)) {
                cards.push_back(card);
            }
        }
    }
    return cards;
}

int sum_of_finds(const Setup& setup, const Seat& seat) {
    int sum = 0;
    for (const Find& find : seat.found) {
        sum += setup.cards[find.card].value();
    }
    return sum;
}

int box_after_discards(const Seat& seat) {
    return seat.pawn - seat.discards;
}

int place_of(const State& state, SeatId id) {
    const auto standing = [](const Seat& seat) { return std::pair(!seat.left, seat.pawn); };
    return 1 + static_cast<int>(std::ranges::count_if(state.seats, [&](const Seat& other) {
               return standing(other) > standing(state.seats[id]);
           }));
}

std::vector<SeatId> leaders(const State& state) {
    std::vector<SeatId> ids;
    for (SeatId id = 0; id < state.seats.size(); ++id) {
        if (place_of(state, id) == 1) {
            ids.push_back(id);
        }
    }
    return ids;
}

SeatId first_audited(Seed seed, std::size_t seats) {
    return static_cast<SeatId>(Random(seed, Stream::lots, 0).below(static_cast<int>(seats)));
}

void Rules::settle(const Setup& setup, const State& state, Action& action, Chance& chance) {
    const auto pick = [&](Deck deck, int set, std::optional<CardId>& card) {
        Random random = chance.next(Stream::cards);
        if (!card) {
            const std::vector<CardId> cards = drawable(setup, state, deck, set);
            card = cards[static_cast<std::size_t>(random.below(static_cast<int>(cards.size())))];
        }
    };
    if (auto* draw = std::get_if<Draw>(&action)) {
        pick(draw->deck, reading_of(setup, state, draw->seat).set, draw->card);
    } else if (auto* start = std::get_if<StartChallenge>(&action)) {
        pick(challenge_deck(setup, state, state.challenges), challenge_set(setup, state), start->card);
    }
}

void Rules::apply(const Setup& setup, State& state, const Action& action, Events&) {
    std::visit(Play{setup, state}, action);
}

} // namespace parlour::soqquadro
