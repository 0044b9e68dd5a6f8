#pragma once

#include "dice/rules/rules.hpp"
#include "engine/limits.hpp"

namespace parlour::dice {

/// Plays `games` rounds from a record's set-up on one run of the seed's dice, keeping every throw.
template <class Game>
Json simulate(const Record& record, std::int64_t games) {
    const auto setup = Game::read_setup(Field(record.setup, "setup"), Field(record.rules, "rules"));
    const Dice sides = Game::sides(setup);
    Chance chance(record.seed);
    typename Game::Events events;
    std::int64_t won = 0;
    std::int64_t turns = 0;
    for (std::int64_t round = 1; round <= games; ++round) {
        auto position = Game::start(setup);
        for (std::size_t throws = 0; position.result == Result::playing; ++throws) {
            if (throws == limits::actions) {
                throw Fault("setup",
                            Cause::in_english("round %1 stopped at the limit of 100,000 actions; this board "
                                              "cannot be won, or almost never")
                                .with(round));
            }
            events.clear();
            Game::resolve(setup, position, throw_dice(sides, chance), events);
        }
        won += position.result == Result::won ? 1 : 0;
        turns += position.turns;
    }
    return {{"games", games},
            {"won", won},
            {"mean_turns", static_cast<double>(turns) / static_cast<double>(games)}};
}

} // namespace parlour::dice
