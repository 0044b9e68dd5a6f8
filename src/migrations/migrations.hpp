#pragma once

#include "party/game_entry.hpp"
#include "party/party.hpp"

/// All that is known of the files that earlier releases stored.
namespace parlour::migrations {

/// Brings a data folder to today's formats. It is run before anything else reads the folder, and a second
/// run changes nothing.
void upgrade(party::Party& party, std::span<const GameEntry> games);

/// Where totals were kept before there was a guest book. It is read while there is none, and never changed.
inline constexpr auto statistics_file = "statistics.json";
/// Throws a Fault that names the place.
party::GuestBook guests_in_statistics(const Json& file);

/// Whether it is a guests.json from when that had the totals too, and each game's latest result.
inline bool has_totals(const Json& guests_file) {
    return guests_file.contains("settled");
}
/// Throws a Fault that names the place.
party::GuestBook guests_with_totals(const Json& guests_file);

} // namespace parlour::migrations
