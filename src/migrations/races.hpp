#pragma once

#include "party/game_entry.hpp"
#include "party/party.hpp"

namespace parlour::migrations {

/// The race was a way to play ONE and Xob: three heats, in which each racer had a round of their own.
inline bool is_race(const Record& record) {
    return !record.racers.is_null();
}

/// Each of these throws a Fault that names the place, and has then changed nothing.
Json race_summary(const Record& record, std::span<const GameEntry> games);
/// Puts each person's unfinished round in Saved games and scores the finished heats. Says how many rounds.
std::size_t import_race(party::Party& party, const Record& record, std::span<const GameEntry> games);

/// Does that for the races in the data folder, which are then kept in `saves/races`: for one that was put
/// aside, when the library comes to it. In the party night's programme, a race that was begun has been
/// played, and another game takes the place of any other.
void retire_races(party::Party& party, std::span<const GameEntry> games);

} // namespace parlour::migrations
