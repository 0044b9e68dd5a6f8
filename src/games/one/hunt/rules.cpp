#include "games/one/hunt/rules.hpp"

#include "engine/overloaded.hpp"

#include <algorithm>

namespace parlour::one::hunt {
namespace {

constexpr int fewest_throws = 12;
constexpr int sides = 6;

bool repeats(const Dice& dice, int value) {
    return value != 0 && std::ranges::count(dice, value) > 1;
}

/// To the next guest who is here, or else to the end of the game.
void pass_mouse(State& state) {
    do {
        if (++state.mouse >= state.crowd.size()) {
            state.mouse = 0;
            state.crowd.over = state.laps_left-- == 0;
        }
    } while (!state.crowd.over && !state.crowd.is_here(state.mouse));
}

void note_deeds(State& state, const Run& run) {
    const int die = run.picks[run.mouse];
    for (std::size_t cat = 0; cat < run.picks.size(); ++cat) {
        if (cat != run.mouse && run.picks[cat] != 0) {
            State::Deeds& deeds = state.deeds.at(cat);
            ++(run.picks[cat] == die ? deeds.catches : deeds.misses);
            deeds.lone_catches += run.picks[cat] == die && run.catchers() == 1 && run.fooled() > 0 ? 1 : 0;
        }
    }
    State::Deeds& mouse = state.deeds.at(run.mouse);
    mouse.most_fooled = std::max(mouse.most_fooled, run.fooled());
    mouse.most_catchers = std::max(mouse.most_catchers, run.catchers());
    const Square square = classic_ring()[run.square_of(die)];
    mouse.holes += square == Square::hole ? 1 : 0;
    mouse.cheeses += square == Square::cheese ? 1 : 0;
    mouse.traps += square == Square::trap ? 1 : 0;
}

void reveal(State& state, const Run& run) {
    const int die = run.picks[run.mouse];
    state.square = run.square_of(die);
    const int stake = stake_on(state.square);
    for (std::size_t cat = 0; cat < run.picks.size(); ++cat) {
        if (cat != run.mouse && run.picks[cat] == die) {
            state.crowd.pay(cat, 2 * stake);
        }
    }
    state.crowd.pay(run.mouse, stake * run.fooled());
    note_deeds(state, run);
    ++state.throws;
    ++state.steps;
    state.last = std::exchange(state.open, std::nullopt);
    state.crowd.admit();
    pass_mouse(state);
}

void interrupt(State& state, const group::Interruption& interruption) {
    state.crowd.apply(interruption);
    if (const auto* leave = std::get_if<group::Leave>(&interruption);
        leave != nullptr && state.open && leave->seat < state.open->picks.size()) {
        state.open->picks[leave->seat] = 0;
    }
    const bool has_mouse = state.crowd.is_here(state.mouse);
    if (state.open && (!has_mouse || state.crowd.over || state.crowd.refusal_to_throw())) {
        state.open.reset();
        ++state.steps;
    }
    if (!state.open && !state.crowd.over) {
        state.crowd.admit();
    }
    if (!has_mouse) {
        pass_mouse(state);
    }
}

} // namespace

int Run::catchers() const {
    return static_cast<int>(std::ranges::count(picks, picks[mouse])) - 1;
}

int Run::fooled() const {
    return static_cast<int>(
        std::ranges::count_if(picks, [this](int die) { return die != 0 && die != picks[mouse]; }));
}

int State::throws_in_all() const {
    int all = throws + (std::max(laps_left, 0) * static_cast<int>(crowd.count_here()));
    for (std::size_t seat = mouse; seat < crowd.size() && !crowd.over; ++seat) {
        all += crowd.is_here(seat) ? 1 : 0;
    }
    return crowd.over ? throws : all;
}

int stake_on(int square) {
    switch (classic_ring()[square]) {
    case Square::hole: return 1;
    case Square::plain: return 2;
    case Square::cheese: return 3;
    case Square::trap: break;
    }
    return 4;
}

State Rules::start(const Setup& setup) {
    return {.crowd = {std::vector<group::Crowd::Player>(setup.players.size())},
            .laps_left = (fewest_throws - 1) / static_cast<int>(setup.players.size())};
}

Refusal Rules::refusal(const Setup& /*setup*/, const State& state, const Action& action) {
    const Overloaded judge{
        [&](const Roll& roll) -> Refusal {
            if (state.open) {
                return Cause::of("a choice is due before the next throw");
            }
            const auto is_wrong = [&](int die) { return die < 0 || die > sides || repeats(roll.dice, die); };
            return std::ranges::any_of(roll.dice, is_wrong) ? Cause::of("the three dice must all differ")
                                                            : state.crowd.refusal_to_throw();
        },
        [&](Pick pick) -> Refusal {
            if (!state.open) {
                return Cause::of("no throw is waiting for a decision");
            }
            if (!state.crowd.is_here(pick.seat) || state.open->picks.at(pick.seat) != 0) {
                return Cause::of("that seat cannot do this now");
            }
            return std::ranges::count(state.open->dice, pick.die) > 0 ? Refusal()
                                                                      : Cause::of("there is no such die");
        },
        [&](group::Reveal) -> Refusal {
            if (!state.open) {
                return Cause::of("no throw is waiting for a decision");
            }
            return state.open->picks[state.mouse] != 0 ? Refusal() : Cause::of("the mouse has not picked");
        },
        [&](const group::Interruption& interruption) { return state.crowd.refusal(interruption); }};
    return std::visit(judge, action);
}

std::vector<Rules::Action> Rules::candidates(const Setup& /*setup*/, const State& state) {
    std::vector<Action> all{Roll{}, group::Reveal{}};
    for (std::size_t seat = 0; state.open && seat < state.crowd.size(); ++seat) {
        for (const int die : state.open->dice) {
            all.emplace_back(Pick{seat, die});
        }
    }
    // They are not moves, and are listed only when there is no other.
    if (state.crowd.refusal_to_throw()) {
        std::ranges::copy(state.crowd.candidates(), std::back_inserter(all));
    }
    return all;
}

void Rules::settle(const Setup& /*setup*/, const State& /*state*/, Action& action, Chance& chance) {
    if (auto* roll = std::get_if<Roll>(&action)) {
        Random random = chance.next(Stream::rolls);
        for (int& die : roll->dice) {
            while (die == 0 || repeats(roll->dice, die)) {
                die = random.die(sides);
            }
        }
    }
}

void Rules::apply(const Setup& /*setup*/, State& state, const Action& action, Events& /*events*/) {
    const Overloaded play{[&](Roll roll) {
                              std::ranges::sort(roll.dice);
                              state.open = {state.mouse, state.square, roll.dice,
                                            std::vector<int>(state.crowd.size())};
                              state.last.reset();
                              state.crowd.forget_gains();
                              ++state.steps;
                          },
                          [&](Pick pick) { state.open->picks[pick.seat] = pick.die; },
                          [&](group::Reveal) { reveal(state, *state.open); },
                          [&](const group::Interruption& interruption) { interrupt(state, interruption); }};
    std::visit(play, action);
}

Rules::Action Rules::read_action(const Setup& /*setup*/, const Field& field) {
    const std::string_view verb = field["do"].text();
    if (verb == "roll") {
        Roll roll;
        const std::vector<Field> dice = field["dice"].items_if_any();
        if (field["dice"].present() && dice.size() != roll.dice.size()) {
            field["dice"].refuse(Cause::of("the three dice must all differ"));
        }
        std::ranges::transform(dice, roll.dice.begin(),
                               [](const Field& die) { return die.integer(1, sides); });
        return roll;
    }
    if (verb == "pick") {
        return Pick{group::read_seat(field), field["die"].integer(1, sides)};
    }
    return verb == "reveal" ? Action(group::Reveal{})
                            : group::read_interruption(field, {"roll", "pick", "reveal"});
}

Json Rules::write_action(const Setup& /*setup*/, const Action& action) {
    const Overloaded write{
        [](const Roll& roll) { return Json{{"do", "roll"}, {"dice", roll.dice}}; },
        [](Pick pick) { return Json{{"do", "pick"}, {"seat", pick.seat}, {"die", pick.die}}; },
        [](group::Reveal) { return Json{{"do", "reveal"}}; },
        [](const group::Interruption& interruption) { return group::write_interruption(interruption); }};
    return std::visit(write, action);
}

Json Rules::summary(const Setup& /*setup*/, const State& state) {
    return {{"result", state.crowd.winners()},
            {"scores", state.crowd.scores()},
            {"square", state.square},
            {"throws", state.throws}};
}

} // namespace parlour::one::hunt
