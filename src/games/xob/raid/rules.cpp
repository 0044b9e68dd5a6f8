#include "games/xob/raid/rules.hpp"

#include "engine/overloaded.hpp"

#include <algorithm>

namespace parlour::xob::raid {
namespace {

constexpr dice::Dice sides{Cube::face_count, Cube::small_face};

void board_all(State& state) {
    state.crowd.admit();
    for (std::size_t seat = 0; seat < state.crowd.size(); ++seat) {
        state.aboard[seat] = state.crowd.is_here(seat);
    }
}

void end_trip(State& state) {
    state.last.ends_trip = true;
    state.haul = state.battle = 0;
    state.curses = {};
    state.going = {};
    state.choice_due = state.trip_begun = false;
    state.crowd.over = ++state.trips == trips_in_all;
    board_all(state);
}

void fight(State& state, dice::Dice thrown) {
    const int stake = std::exchange(state.battle, 0) * state.multiplier();
    const int won = thrown[0] == thrown[1] ? 0 : (thrown[0] > thrown[1] ? stake : -stake);
    state.last = {Happening::battle, thrown, std::max(won, -state.haul)};
    state.haul += state.last.points;
}

/// Before a throw to that square is played.
void note_landing(State& state, Spot spot) {
    const bool deadly = state.is_deadly(spot);
    for (std::size_t seat = 0; seat < state.crowd.size(); ++seat) {
        State::Deeds& deeds = state.deeds.at(seat);
        deeds.lone_throws += state.aboard[seat] && state.aboard.count() == 1 ? 1 : 0;
        if (deadly && state.aboard[seat]) {
            ++(classic_cube()[spot].kind == Kind::eater ? deeds.eaten : deeds.burnt);
            deeds.worst_loss = std::max(deeds.worst_loss, state.haul);
        } else if (deadly && state.last.kind == Happening::reveal && state.last.seats[seat]) {
            ++deeds.close_shaves;
        }
    }
}

void land(State& state, Spot spot) {
    note_landing(state, spot);
    const Square square = classic_cube()[spot];
    state.piece = spot;
    state.last = {Happening::nothing, {spot.face, spot.square}};
    if (state.is_deadly(spot)) {
        state.last = {square.kind == Kind::eater ? Happening::eaten : Happening::burnt, state.last.dice,
                      -state.haul, state.aboard};
        end_trip(state);
        return;
    }
    state.curses = {state.curses[1], state.curses[2], 0};
    if (square.kind == Kind::treasure) {
        state.last.kind = Happening::treasure;
        state.last.points = square.value * state.multiplier();
        state.haul += state.last.points;
    } else if (square.kind == Kind::curse) {
        state.last.kind = Happening::curse;
        std::ranges::replace(state.curses, square.value, 0);
        state.curses.back() = square.value;
    } else if (square.kind == Kind::battle) {
        state.last.kind = Happening::battle_begun;
        state.battle = square.value;
    }
}

void reveal(State& state) {
    state.last = {Happening::reveal, state.last.dice, state.haul, std::exchange(state.going, {})};
    const bool are_first =
        state.aboard.count() == state.crowd.count_here() && state.last.seats != state.aboard;
    for (std::size_t seat = 0; seat < state.crowd.size(); ++seat) {
        if (state.last.seats[seat]) {
            state.crowd.pay(seat, state.haul);
            State::Deeds& deeds = state.deeds.at(seat);
            deeds.best_haul = std::max(deeds.best_haul, state.haul);
            deeds.first_home += are_first ? 1 : 0;
        }
    }
    state.aboard &= ~state.last.seats;
    state.choice_due = false;
    ++state.steps;
    if (state.aboard.none()) {
        end_trip(state);
    }
}

void interrupt(State& state, const group::Interruption& interruption) {
    state.crowd.apply(interruption);
    if (const auto* leave = std::get_if<group::Leave>(&interruption)) {
        state.aboard[leave->seat] = false;
        state.going[leave->seat] = false;
    }
    if (state.crowd.over) {
        state.choice_due = false;
    } else if (state.aboard.none()) {
        state.last = {};
        ++state.steps;
        end_trip(state);
    } else if (!state.trip_begun) {
        board_all(state);
    } else if (state.crowd.refusal_to_throw()) {
        // The game would otherwise wait for ever for a trip that cannot end. They watch this one from home.
        state.crowd.admit();
    }
}

} // namespace

bool State::is_deadly(Spot spot) const {
    return haul > 0 && battle == 0 &&
           (classic_cube()[spot].kind == Kind::eater || std::ranges::count(curses, spot.square) > 0);
}

std::vector<Spot> State::deadly_spots() const {
    std::vector<Spot> spots;
    for (int square = 0; square < sides[0] * sides[1]; ++square) {
        if (const Spot spot = classic_cube().spot_of(square); is_deadly(spot)) {
            spots.push_back(spot);
        }
    }
    return spots;
}

State Rules::start(const Setup& setup) {
    State state{.crowd = {std::vector<group::Crowd::Player>(setup.players.size())}};
    board_all(state);
    return state;
}

Refusal Rules::refusal(const Setup& /*setup*/, const State& state, const Action& action) {
    const auto no_choice = [&] {
        return state.choice_due ? state.crowd.refusal_to_throw()
                                : Cause::of("no throw is waiting for a decision");
    };
    const Overloaded judge{
        [&](const Roll& roll) -> Refusal {
            if (state.choice_due) {
                return Cause::of("a choice is due before the next throw");
            }
            Refusal misfit = dice::refusal({}, sides, roll);
            return misfit ? misfit : state.crowd.refusal_to_throw();
        },
        [&](GoHome home) -> Refusal {
            const bool may_go =
                state.crowd.is_here(home.seat) && state.aboard[home.seat] && !state.going[home.seat];
            return no_choice() || may_go ? no_choice() : Cause::of("that seat cannot do this now");
        },
        [&](group::Reveal) { return no_choice(); },
        [&](const group::Interruption& interruption) { return state.crowd.refusal(interruption); }};
    return std::visit(judge, action);
}

std::vector<Rules::Action> Rules::candidates(const Setup& /*setup*/, const State& state) {
    std::vector<Action> all{Roll{}, group::Reveal{}};
    for (std::size_t seat = 0; seat < state.crowd.size(); ++seat) {
        all.emplace_back(GoHome{seat});
    }
    // They are not moves, and are listed only when there is no other.
    if (state.crowd.refusal_to_throw()) {
        std::ranges::copy(state.crowd.candidates(), std::back_inserter(all));
    }
    return all;
}

void Rules::settle(const Setup& /*setup*/, const State& /*state*/, Action& action, Chance& chance) {
    if (auto* roll = std::get_if<Roll>(&action)) {
        dice::Action thrown = *roll;
        dice::settle(thrown, sides, chance);
        *roll = std::get<Roll>(thrown);
    }
}

void Rules::apply(const Setup& /*setup*/, State& state, const Action& action, Events& /*events*/) {
    const Overloaded play{
        [&](const Roll& roll) {
            state.crowd.forget_gains();
            state.trip_begun = true;
            ++state.steps;
            state.battle > 0 ? fight(state, roll.dice) : land(state, {roll.dice[0], roll.dice[1]});
            state.choice_due = state.haul > 0 && state.battle == 0;
        },
        [&](GoHome home) { state.going[home.seat] = true; }, [&](group::Reveal) { reveal(state); },
        [&](const group::Interruption& interruption) { interrupt(state, interruption); }};
    std::visit(play, action);
}

Rules::Action Rules::read_action(const Setup& /*setup*/, const Field& field) {
    const std::string_view verb = field["do"].text();
    if (verb == "roll") {
        return std::get<Roll>(dice::read_action(field, Game::die_names, sides));
    }
    if (verb == "go-home") {
        return GoHome{group::read_seat(field)};
    }
    return verb == "reveal" ? Action(group::Reveal{})
                            : group::read_interruption(field, {"roll", "go-home", "reveal"});
}

Json Rules::write_action(const Setup& /*setup*/, const Action& action) {
    const Overloaded write{
        [](const Roll& roll) { return dice::write_action(roll, Game::die_names); },
        [](GoHome home) { return Json{{"do", "go-home"}, {"seat", home.seat}}; },
        [](group::Reveal) { return Json{{"do", "reveal"}}; },
        [](const group::Interruption& interruption) { return group::write_interruption(interruption); }};
    return std::visit(write, action);
}

Json Rules::summary(const Setup& /*setup*/, const State& state) {
    Json aboard = Json::array();
    for (std::size_t seat = 0; seat < state.crowd.size(); ++seat) {
        if (state.aboard[seat]) {
            aboard.push_back(seat);
        }
    }
    return {{"result", state.crowd.winners()},
            {"scores", state.crowd.scores()},
            {"trips", state.trips},
            {"haul", state.haul},
            {"aboard", aboard}};
}

} // namespace parlour::xob::raid
