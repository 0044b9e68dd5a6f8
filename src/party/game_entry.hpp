#pragma once

#include "engine/encoding.hpp"
#include "party/evening/fixture.hpp"
#include "party/script.hpp"

namespace parlour {

/// How a game is come to when there is none to continue.
struct NewGame {
    Seed seed = 0;
    /// The game played before, whose house rules carry over.
    const Record* last = nullptr;
    /// If it is to take the place of a party night's game.
    const party::Fixture* fixture = nullptr;
    /// The seats of the game that is being left for this one, if it is the same game.
    const party::Seating* seating = nullptr;
};

/// What a program can ask of a game without knowing which it is. A null function is one the game lacks.
struct GameEntry {
    std::string_view name;
    Json (*replay)(const Record&) = nullptr;
    Json (*simulate)(const Record&, std::int64_t games) = nullptr;
    Json (*odds)(const Record&) = nullptr;

    /// The `kind` of its board or deck files, and their validator.
    std::string_view file_kind = {};
    Json (*check)(const Field& file, Warnings&) = nullptr;
    /// Turns a list, a table or a workbook into such a file. The encoding may be null.
    Json (*from_list)(std::string_view bytes, const Encoding*, Warnings&) = nullptr;

    /// Sets a record out for playing. Throws a Fault if it does not replay.
    std::unique_ptr<party::Table> (*table)(const Record&, party::Roster&) = nullptr;
    /// Its set-up page, or the table of a game that needs none.
    std::unique_ptr<party::Activity> (*start)(party::Party&, const NewGame&) = nullptr;

    /// How it takes a whole room, and the record of a party night's game with the sides in its seats.
    party::Format party_format = {};
    Record (*party_record)(party::Party&, const party::Fixture&) = nullptr;

    /// What is shown before its first play of an evening.
    party::Script (*demonstration)(const party::Cast&) = nullptr;

    /// What its family of games knows of it, in a type of that family's.
    std::any family = {};
};

template <Rules R>
Json replay(const Record& record) {
    return Session<R>::open(record).summary();
}

} // namespace parlour
