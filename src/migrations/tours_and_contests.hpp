#pragma once

#include "party/game_entry.hpp"
#include "party/party.hpp"

namespace parlour::migrations {

/// The tour was twelve stages of ONE or Xob, each of which earned up to three stars.
bool is_stage(const Record& record);
/// In a contest, guests took turns at the same round. Its record has that of the guest whose turn it was.
bool is_contest(const Record& record);

/// The round in the record of either, as an ordinary one. If it is over it has no id, so that it never takes
/// the place of the result that was counted.
std::unique_ptr<party::Table> open_stage_or_contest(const GameEntry& game, const Record& record,
                                                    party::Roster& roster);

/// Counts the round if it is over and was not counted, puts each guest's unfinished round in Saved games, and
/// removes the `file`, if there is one. Says how many rounds. A Fault names the place, and has changed
/// nothing.
int retire_stage_or_contest(party::Party& party, const std::string& file, const Record& record,
                            std::string_view text);

} // namespace parlour::migrations
