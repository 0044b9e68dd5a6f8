#pragma once

#include "dice/solver/solution.hpp"

#include <cmath>

/// Judging and inventing boards. A game's `Design` gives its Board, the set-ups that it is judged and
/// played in, its flaws, and ways to make one and to tilt it.
namespace parlour::dice {

/// A rule that a board breaks, and the squares that break it, counted from 0 over the whole board.
struct Flaw {
    /// Which of the game's rules, as its Design numbers them.
    int kind = 0;
    std::vector<int> squares;
};

/// The exact chance of winning, with no tokens.
template <class Design>
double chance_on(const typename Design::Board& board, const Budget& budget = {}) {
    using Game = typename Design::Game;
    const auto setup = Design::trial(board);
    const auto start = Game::start(setup);
    return solve_from<Game>(setup, {&start, 1}, budget).value({Game::key(setup, start)});
}

inline constexpr int longest_measured_round = 500;

/// The median length of seeded rounds under the default rules, at most `longest_measured_round`.
template <class Design>
int typical_turns(const typename Design::Board& board) {
    using Game = typename Design::Game;
    const auto setup = Design::usual(board);
    const Dice sides = Game::sides(setup);
    Random random(1, Stream::lots, 0);
    typename Game::Events events;
    std::vector<int> lengths(2001);
    for (int& length : lengths) {
        auto position = Game::start(setup);
        while (position.result == Result::playing && position.turns < longest_measured_round) {
            events.clear();
            Game::resolve(setup, position, {random.die(sides[0]), random.die(sides[1])}, events);
        }
        length = position.turns;
    }
    std::ranges::sort(lengths);
    return lengths[lengths.size() / 2];
}

inline constexpr double near_enough = 0.02;

/// A legal board whose chance of winning is near enough to `chance`, or else the nearest that was found.
template <class Design>
typename Design::Board invent(int size, double chance, Seed seed, const Budget& budget = {}) {
    constexpr int most_tries = 300;
    Random random(seed, Stream::lots, 0);
    auto best = Design::scattered(size, random);
    double gap = chance_on<Design>(best, budget) - chance;
    for (int tries = 0; tries < most_tries && std::abs(gap) > near_enough; ++tries) {
        auto board = best;
        for (int changes = 1 + random.below(1 + static_cast<int>(std::abs(gap) * 12)); changes > 0;
             --changes) {
            // Now and then the other way, to get out of a dead end.
            Design::tilt(board, (gap > 0) != (random.below(6) == 0), random);
        }
        if (board == best || !Design::flaws(board).empty()) {
            continue;
        }
        if (const double new_gap = chance_on<Design>(board, budget) - chance;
            std::abs(new_gap) < std::abs(gap)) {
            best = board;
            gap = new_gap;
        }
    }
    return best;
}

} // namespace parlour::dice
