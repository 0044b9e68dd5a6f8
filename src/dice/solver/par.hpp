#pragma once

#include "dice/rules/rules.hpp"

#include <set>
#include <tuple>

namespace parlour::dice {

/// The turns within which half of all wins come, when every throw is kept. It is taken from a fixed run of
/// dice, so it is the same everywhere. A board on which that run gives too few wins has none.
template <class Game>
std::optional<int> par_of(const typename Game::Setup& setup) {
    constexpr int throws = 40'000;
    constexpr std::size_t fewest_wins = 20;
    const Dice sides = Game::sides(setup);
    Random random(0, Stream::lots, 0);
    typename Game::Events events;
    std::vector<int> wins;
    auto position = Game::start(setup);
    for (int thrown = 0; thrown < throws; ++thrown) {
        events.clear();
        Game::resolve(setup, position, {random.die(sides[0]), random.die(sides[1])}, events);
        if (position.result == Result::won) {
            wins.push_back(position.turns);
        }
        if (position.result != Result::playing) {
            position = Game::start(setup);
        }
    }
    if (wins.size() < fewest_wins) {
        return std::nullopt;
    }
    const auto middle = wins.begin() + (std::ssize(wins) / 2);
    std::ranges::nth_element(wins, middle);
    return *middle;
}

/// Whether any dice could win within so many turns. A game too large to tell is taken to allow it.
template <class Game>
bool can_win_within(const typename Game::Setup& setup, int turns) {
    constexpr std::size_t most_looked_at = 2'000;
    const Dice sides = Game::sides(setup);
    typename Game::Events events;
    std::set<std::tuple<int, std::uint64_t, std::uint64_t>> seen;
    for (std::vector open{Game::start(setup)}; !open.empty();) {
        const auto from = open.back();
        open.pop_back();
        for (int index = 0; index < sides[0] * sides[1]; ++index) {
            auto to = from;
            events.clear();
            Game::resolve(setup, to, {(index / sides[1]) + 1, (index % sides[1]) + 1}, events);
            if (to.turns <= turns && (to.result == Result::won || seen.size() > most_looked_at)) {
                return true;
            }
            if (const auto key = Game::key(setup, to); to.turns <= turns && to.result == Result::playing &&
                                                       seen.emplace(to.turns, key.first, key.second).second) {
                open.push_back(to);
            }
        }
    }
    return false;
}

} // namespace parlour::dice
