#pragma once

#include "dice/rules/rules.hpp"

namespace parlour::dice {

/// Keeping every throw of a fair deal loses within these turns.
inline constexpr int fewest_fair_turns = 5;
inline constexpr int most_fair_turns = 14;

/// Whether keeping and swapping alone can win with these throws.
template <class Game>
bool can_win_unaided(const typename Game::Setup& setup, const typename Game::Position& from, int tokens,
                     std::span<const Dice> throws) {
    struct Line {
        typename Game::Position position;
        int tokens;
        std::size_t thrown;
    };
    typename Game::Events events;
    for (std::vector<Line> open{{from, tokens, 0}}; !open.empty();) {
        const Line line = open.back();
        open.pop_back();
        if (line.position.result == Result::won) {
            return true;
        }
        if (line.position.result == Result::lost || line.thrown == throws.size()) {
            continue;
        }
        for (const Action& decision : {Action(Keep{}), Action(Swap{})}) {
            Tray tray{throws[line.thrown], line.tokens, true};
            if (std::holds_alternative<Keep>(decision) ||
                (line.tokens > 0 && !refusal(tray, Game::sides(setup), decision))) {
                apply(tray, Game::sides(setup), decision);
                Line& next = open.emplace_back(Line{line.position, tray.tokens, line.thrown + 1});
                events.clear();
                next.tokens += resolve<Game>(setup, next.position, tray.dice, tray.changed, events);
            }
        }
    }
    return false;
}

/// Like a solitaire deal that is known to be solvable: with this seed's dice, keeping every throw lasts a
/// while and loses, and there is a win that needs no reroll.
template <class Game>
bool is_fair_deal(const typename Game::Setup& setup, Seed seed) {
    Chance chance(seed);
    std::vector<Dice> throws;
    typename Game::Events events;
    auto position = Game::start(setup);
    while (position.result == Result::playing && position.turns <= most_fair_turns) {
        throws.push_back(throw_dice(Game::sides(setup), chance));
        Game::resolve(setup, position, throws.back(), events);
    }
    return position.result == Result::lost && position.turns >= fewest_fair_turns &&
           position.turns <= most_fair_turns &&
           can_win_unaided<Game>(setup, Game::start(setup), setup.tokens, throws);
}

} // namespace parlour::dice
