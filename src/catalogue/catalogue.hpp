#pragma once

#include "party/game_entry.hpp"
#include "party/table.hpp"

namespace parlour {

/// Every game that has rules.
std::span<const GameEntry> games();

/// The game of that name, or a Fault that lists the known ones.
const GameEntry& find_game(const std::string& name);
/// Replays it, or throws a Fault that names the place.
Json summary_of(const Record& record);

/// The table of whichever game a record is of. Throws a Fault if it does not replay.
std::unique_ptr<party::Table> open_table(const Record& record, party::Roster& roster);

/// Whether a file is meant as JSON, sound or not. Any other is a list. Throws a Fault for what is not text.
bool is_meant_as_json(std::string_view bytes);

/// A board, a deck or a list, as a document that is still to be checked. It warns of what it leaves out, and
/// of an encoding that was needed and not given.
Json document_in(std::string_view bytes, Warnings& warnings, const Encoding* given = nullptr);
/// Validates and normalises it, for whichever game its `kind` says.
Json check_document(const Json& document, Warnings& warnings);

} // namespace parlour
