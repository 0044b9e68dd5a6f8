#pragma once

#include "dice/expedition/expedition_table.hpp"
#include "dice/race/race_table.hpp"

namespace parlour::party {

/// The table of a round, a race or an expedition.
template <class Game, const ExpeditionMap& (*map)()>
std::unique_ptr<Table> make_any_dice_table(const Record& record, Roster& roster) {
    return is_expedition(record) ? std::make_unique<ExpeditionTable>(record, roster, map())
                                 : make_dice_table<Game>(record, roster);
}

} // namespace parlour::party
