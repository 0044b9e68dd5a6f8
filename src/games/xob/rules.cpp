#include "games/xob/game.hpp"

namespace parlour::xob {
namespace {

using Events = Game::Events;

constexpr int dry_numbers = 3;

int times(const Setup& setup, Twist doubling) {
    return setup.twists.has(doubling) ? 2 : 1;
}

/// What a payout really comes to, since the score never drops below 0.
int affordable(const Position& position, int points) {
    return std::max(points, -position.score());
}

/// Moves pieces between pile and purse until the score has changed by `points`, making change if need be.
void transfer(Purse& purse, int points, Events& events) {
    while (points < 0) {
        const int piece = purse.piece_towards(-points);
        purse.remove(piece);
        events.emplace_back(PiecePaid{piece});
        points += piece;
    }
    while (points > 0) {
        const int piece = std::min(points, piece_values.back());
        purse.add(piece);
        events.emplace_back(PieceTaken{piece});
        points -= piece;
    }
}

bool feels_curses(const Setup& setup, const Position& position) {
    return position.battle == 0 || setup.curse == Curse::every_roll;
}

void suffer_curses(const Setup& setup, Position& position, int square_die, Events& events) {
    if (burns(setup, position, square_die)) {
        const int points = affordable(position, fire_payout(setup));
        events.emplace_back(CurseBit{square_die, -points});
        transfer(position.purse, points, events);
    }
    if (Curses& curses = position.curses; (curses[0] | curses[1] | curses[2]) != 0) {
        curses = {curses[1], curses[2], 0};
        events.emplace_back(CursesChanged{curses});
    }
}

void land(const Setup& setup, Position& position, Spot spot, int points, Events& events) {
    const Square square = square_after(setup, position.turns, spot);
    position.piece = spot;
    ++position.turns;
    events.emplace_back(Landed{spot, square, points});
    transfer(position.purse, points, events);
    if (square.kind == Kind::battle) {
        position.battle = square.value;
    } else if (square.kind == Kind::curse) {
        std::ranges::replace(position.curses, square.value, 0);
        position.curses.back() = square.value;
        events.emplace_back(CursesChanged{position.curses});
    }
}

int margin_of(const Setup& setup, dice::Dice dice) {
    return dice[0] == dice[1] && setup.twists.has(Twist::sword) ? 1 : dice[0] - dice[1];
}

void fight(Position& position, int margin, int points, Events& events) {
    events.emplace_back(BattleFought{std::exchange(position.battle, 0), margin, points});
    transfer(position.purse, points, events);
}

int battle_payout(const Setup& setup, int stake, int margin) {
    if (margin >= 0) {
        return margin > 0 ? stake : 0;
    }
    return setup.twists.has(Twist::shield) ? consolation : -stake * times(setup, Twist::double_defeats);
}

} // namespace

int square_payout(const Setup& setup, Square square) {
    if (square.kind == Kind::eater) {
        return setup.twists.has(Twist::muzzle) ? 0 : -square.value * times(setup, Twist::double_eaters);
    }
    return square.kind == Kind::treasure ? square.value : 0;
}

Square square_after(const Setup& setup, int turns, Spot spot) {
    Square square = setup.cube[spot];
    const Twists twists = setup.twists;
    if (twists.has(Twist::flood) && spot.square > std::max(dry_numbers, setup.cube.face_size() - turns)) {
        return {.guise = Guise::water};
    }
    if (twists.has(Twist::mushrooms) && square.kind == Kind::blank) {
        return {turns == 0 ? Kind::blank : Kind::treasure, std::min(5 * turns, 15), Guise::mushroom};
    }
    if (square.kind == Kind::eater && twists.has(Twist::double_eaters)) {
        square.guise = Guise::glutton;
    } else if (square.kind == Kind::battle && twists.has(Twist::double_defeats)) {
        square.guise = Guise::troll;
    } else if (square.kind == Kind::curse && twists.has(Twist::double_curses)) {
        square.guise = Guise::witch;
    } else if (square.kind == Kind::battle && twists.has(Twist::burning_six)) {
        square.guise = Guise::dragon;
    }
    return square;
}

Cube cube_after(const Setup& setup, int turns) {
    Cube cube = setup.cube;
    for (int square = 0; square < Cube::face_count * cube.face_size(); ++square) {
        cube.at(cube.spot_of(square)) = square_after(setup, turns, cube.spot_of(square));
    }
    return cube;
}

int payout(const Setup& setup, int battle, dice::Dice dice, bool changed, int turns) {
    int points = battle > 0 ? battle_payout(setup, battle, margin_of(setup, dice))
                            : square_payout(setup, square_after(setup, turns, {dice[0], dice[1]}));
    if (dice[0] == dice[1]) {
        points += battle == 0 && setup.twists.has(Twist::twins) ? twins_bonus : 0;
        points *= points > 0 && !changed ? times(setup, Twist::horseshoe) : 1;
    }
    return points;
}

int fire_payout(const Setup& setup) {
    return (setup.twists.has(Twist::salamander) ? curse_cost : -curse_cost) *
           times(setup, Twist::double_curses);
}

bool burns(const Setup& setup, const Position& position, int number) {
    return feels_curses(setup, position) && (std::ranges::count(position.curses, number) > 0 ||
                                             (number == 6 && setup.twists.has(Twist::burning_six)));
}

Position Game::start(const Setup& setup) {
    Position position;
    Events unseen;
    transfer(position.purse, setup.head_start, unseen);
    return position;
}

void Game::resolve(const Setup& setup, Position& position, dice::Dice dice, Events& events, bool changed) {
    if (feels_curses(setup, position)) {
        suffer_curses(setup, position, dice[1], events);
    }
    const int points = affordable(position, payout(setup, position.battle, dice, changed, position.turns));
    int tokens = !changed && setup.twists.has(Twist::patience) ? 1 : 0;
    if (position.battle > 0) {
        tokens += margin_of(setup, dice) > 0 && setup.twists.has(Twist::horn) ? 1 : 0;
        fight(position, margin_of(setup, dice), points, events);
    } else {
        land(setup, position, {dice[0], dice[1]}, points, events);
    }
    if (position.battle == 0 && position.score() >= setup.target) {
        position.result = dice::Result::won;
    } else if (position.battle == 0 && position.turns == setup.turn_limit) {
        position.result = dice::Result::lost;
    }
    if (tokens > 0) {
        position.earned += tokens;
        events.emplace_back(TokensEarned{tokens});
    }
}

} // namespace parlour::xob
