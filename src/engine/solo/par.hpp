#pragma once

#include "engine/random.hpp"
#include "engine/solo/rules.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace parlour::solo {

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

} // namespace parlour::solo
