#include "catalogue/catalogue.hpp"

#include "engine/csv.hpp"
#include "engine/encoding.hpp"
#include "engine/text.hpp"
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

Json document_in(std::string_view bytes, Warnings& warnings, const CodePage* page) {
    csv::refuse_workbook(bytes);
    const Decoded decoded = decode(bytes, page);
    const std::string& text = decoded.text;
    if (decoded.page != nullptr && page == nullptr) {
        warnings.push_back(
            Cause::in_english(
                "this is not all UTF-8, so its encoding is a guess: %1; --encoding names another")
                .with(decoded.page->name));
    }
    const auto from_csv = [&]() -> std::optional<Json> {
        for (const GameEntry& game : games()) {
            if (std::optional<Json> file =
                    game.from_sheet == nullptr ? std::nullopt : game.from_sheet(text, warnings)) {
                return file;
            }
        }
        return std::nullopt;
    };
    const std::string_view start = trimmed(text);
    // A bracket alone does not decide, because a title above a header may start with one.
    const bool like_json = start.starts_with("{\"") || start.starts_with("{\n");
    if (std::optional<Json> file = like_json ? std::nullopt : from_csv()) {
        return *std::move(file);
    }
    if (!start.empty() && !start.starts_with('{') && !start.starts_with('[')) {
        const auto sheets = std::ranges::find_if(games(), &GameEntry::from_sheet);
        throw Fault::at_line(1, Cause::of("expected JSON, or CSV with the header %1 near the top")
                                    .with(in_quotes(sheets->csv_header)));
    }
    return parse_document(text);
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
