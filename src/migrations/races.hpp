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

/// Does that for a race in the data folder, which is then kept in `saves/races`.
int retire_race(party::Party& party, const std::string& file, const Record& record, std::string_view text,
                std::span<const GameEntry> games);

/// In the party night's programme, a race that was begun has been played, and another game takes the place of
/// any other.
void replace_races_in_programme(party::Store& store);

} // namespace parlour::migrations
