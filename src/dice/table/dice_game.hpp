#pragma once

#include "dice/rules/preset_round.hpp"
#include "dice/table/round.hpp"
#include "party/activity.hpp"

namespace parlour::dice {

class ExpeditionMap;

/// A game of one player and two dice, for code that does not know which.
struct DiceGame {
    std::string_view name;
    Board::Reader board;
    const ExpeditionMap& (*map)();
    /// A record's `setup` for another board, on which the pieces may not be able to start as usual.
    Json (*setup_on)(const Json& board) = [](const Json& board) { return Json{{"board", board}}; };
};

/// A round with a new seed, on the board and by the house rules of `last`, if there was one.
Record fresh_round(const DiceGame& game, Seed seed, const Record* last);

/// Its answer is a shared pointer to a const Solution. Where the pieces start makes no difference to it.
party::Job solving(const Round& round);
/// Null if the board is too large.
std::shared_ptr<const Solution> solution_in(const party::Answer& answer);

} // namespace parlour::dice
