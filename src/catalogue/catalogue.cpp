#include "catalogue/catalogue.hpp"

#include "engine/encoding.hpp"
#include "engine/text.hpp"
#include "engine/workbook.hpp"
#include "games/one/game.hpp"
#include "games/one/hunt/table.hpp"
#include "games/quadropus/game.hpp"
#include "games/soqquadro/game.hpp"
#include "games/xob/game.hpp"
#include "games/xob/raid/table.hpp"
#include "migrations/expeditions.hpp"
#include "migrations/races.hpp"
#include "migrations/tours_and_contests.hpp"

namespace parlour {

std::span<const GameEntry> games() {
    static const std::array all{
        one::entry(),       one::hunt::entry(), xob::entry(),
        xob::raid::entry(), quadropus::entry(), soqquadro::entry(),
    };
    return all;
}

const GameEntry& find_game(const std::string& name) {
    std::vector<std::string_view> names;
    for (const GameEntry& game : games()) {
        names.push_back(game.name);
    }
    const Json value = name;
    return games()[Field(value, "game").choice(names)];
}

Json summary_of(const Record& record) {
    const GameEntry& game = find_game(record.game);
    return migrations::is_race(record) ? migrations::race_summary(record, games()) : game.replay(record);
}

std::unique_ptr<party::Table> open_table(const Record& record, party::Roster& roster) {
    const GameEntry& game = find_game(record.game);
    if (migrations::is_stage(record) || migrations::is_contest(record)) {
        return migrations::open_stage_or_contest(game, record, roster);
    }
    return migrations::is_early_expedition(record)
               ? game.table(migrations::upgraded_expedition(record), roster)
               : game.table(record, roster);
}

bool is_meant_as_json(std::string_view bytes) {
    // The first encoding will do for brackets, and needs no guess.
    const std::string text = sheet::is_workbook(bytes) ? "" : decode(bytes, encodings().data()).text;
    const std::string_view start = trimmed(text);
    const std::string_view line = start.substr(0, start.find('\n'));
    // A title may start with "{draft}", and a line of a list with "[ ]".
    if (start.starts_with('{')) {
        return line.find('}') == std::string::npos || line.find_first_of("\":") != std::string::npos ||
               line == "{}";
    }
    return start.starts_with('[') &&
           (trimmed(start.substr(1)).find_first_of("{[\"") == 0 || Json::accept(start));
}

Json document_in(std::string_view bytes, Warnings& warnings, const Encoding* given) {
    const Decoded decoded = sheet::is_workbook(bytes) ? Decoded() : decode(bytes, given);
    if (decoded.encoding != nullptr && given == nullptr) {
        warnings.push_back(
            Cause::in_english(
                "this is not all UTF-8, so its encoding is a guess: %1; --encoding names another")
                .with(decoded.encoding->name));
    }
    return is_meant_as_json(bytes) ? parse_document(decoded.text)
                                   : std::ranges::find_if(games(), &GameEntry::from_list)
                                         ->from_list(bytes, decoded.encoding, warnings);
}

Json check_document(const Json& document, Warnings& warnings) {
    const Field file(document);
    if (file["format"].present()) {
        check_format(file["format"]);
    }
    std::vector<std::string_view> kinds;
    std::vector<const GameEntry*> owners;
    for (const GameEntry& game : games()) {
        if (game.check != nullptr) {
            kinds.push_back(game.file_kind);
            owners.push_back(&game);
        }
    }
    if (!file["kind"].present()) {
        file["kind"].expected(one_of(kinds));
    }
    const GameEntry& owner = *owners[file["kind"].choice(kinds)];
    Json result = owner.check(file, warnings);
    result["kind"] = std::string(owner.file_kind);
    return result;
}

} // namespace parlour
