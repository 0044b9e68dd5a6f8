#include "games/xob/game.hpp"

#include <algorithm>

namespace parlour::xob {
namespace {

using Events = Game::Events;

/// What a loss really costs, since the score never drops below 0.
int affordable(const Position& position, int points) {
    return std::min(points, position.score());
}

/// Moves pieces between pile and purse until the score has changed by `points`, making change if need be.
void transfer(Purse& purse, int points, Events& events) {
    while (points < 0) {
        const int piece = purse.piece_towards(-points);
        purse.remove(piece);
        events.emplace_back(PiecePaid{piece});
        points += piece;
    }
    if (points > 0) {
        purse.add(points);
        events.emplace_back(PieceTaken{points});
    }
}

void suffer_curses(Position& position, int square_die, Events& events) {
    Curses& curses = position.curses;
    if (curses == Curses{}) {
        return;
    }
    if (std::ranges::count(curses, square_die) > 0) {
        const int points = affordable(position, curse_cost);
        events.emplace_back(CurseBit{square_die, points});
        transfer(position.purse, -points, events);
    }
    curses = {curses[1], curses[2], 0};
    events.emplace_back(CursesChanged{curses});
}

void land(const Cube& cube, Position& position, Spot spot, Events& events) {
    const Square square = cube[spot];
    int points = square.kind == Kind::treasure ? square.value : 0;
    if (square.kind == Kind::eater) {
        points = -affordable(position, square.value);
    }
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

void fight(Position& position, int margin, Events& events) {
    const int stake = std::exchange(position.battle, 0);
    int points = margin > 0 ? stake : 0;
    if (margin < 0) {
        points = -affordable(position, stake);
    }
    events.emplace_back(BattleFought{stake, margin, points});
    transfer(position.purse, points, events);
}

} // namespace

void Game::resolve(const Setup& setup, Position& position, solo::Dice dice, Events& events) {
    const auto [face, square] = dice;
    const bool battle_throw = position.battle > 0;
    if (!battle_throw || setup.curse == Curse::every_roll) {
        suffer_curses(position, square, events);
    }
    if (battle_throw) {
        fight(position, face - square, events);
    } else {
        land(setup.cube, position, {face, square}, events);
    }
    if (position.battle > 0) {
        return;
    }
    if (position.score() >= setup.target) {
        position.result = solo::Result::won;
    } else if (position.turns == setup.turn_limit) {
        position.result = solo::Result::lost;
    }
}

} // namespace parlour::xob
