#pragma once

#include "party/expedition/expedition_table.hpp"
#include "party/race/race_table.hpp"

namespace parlour::party {

/// The table of a round, a race or an expedition.
template <class Game, const Land& (*land)()>
std::unique_ptr<Table> make_any_dice_table(const Record& record, Roster& roster) {
    return is_expedition(record) ? std::make_unique<ExpeditionTable>(record, roster, land())
                                 : make_dice_table<Game>(record, roster);
}

} // namespace parlour::party
