#pragma once

#include "engine/session.hpp"

namespace parlour {

namespace party {
class ExpeditionMap;
class Roster;
class Table;
} // namespace party

/// What a program can ask of a game without knowing which it is. A null function is one the game lacks.
struct GameEntry {
    std::string_view name;
    Json (*replay)(const Record&) = nullptr;
    Json (*simulate)(const Record&, std::int64_t games) = nullptr;
    Json (*odds)(const Record&) = nullptr;
    /// The `kind` of its board or deck files, and their validator.
    std::string_view file_kind;
    Json (*check)(const Field& file, Warnings&) = nullptr;
    /// Turns a spreadsheet into such a file, if it has the game's header.
    std::optional<Json> (*from_sheet)(std::string_view bytes, Warnings&) = nullptr;
    /// That header, for a message.
    std::string_view csv_header;
    /// Sets a record out for playing. Throws a Fault if it does not replay.
    std::unique_ptr<party::Table> (*table)(const Record&, party::Roster&) = nullptr;
    /// Where its expeditions go.
    const party::ExpeditionMap& (*map)() = nullptr;
};

template <Rules R>
Json replay(const Record& record) {
    return Session<R>::open(record).summary();
}

} // namespace parlour
