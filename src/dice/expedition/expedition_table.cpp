#include "dice/expedition/expedition_table.hpp"

namespace parlour::party {
namespace {

/// A code has room for one more preset, whose seed holds the level above the expedition's own.
constexpr int expedition_preset = dice::preset_count;
constexpr Seed seeds_a_level = Seed{1} << 27U;
constexpr int weekly_level = 2;
constexpr std::string_view way_prefix = "expedition-";

} // namespace

ExpeditionTable::ExpeditionTable(const Record& record, Roster& roster, const ExpeditionMap& map)
    : SoloTable(record, roster, map.open(record)),
      expedition_(map, Field(record.table, "table")["expedition"], record) {
    if (expedition_.phase() != Expedition::Phase::playing || !record.table["expedition"].contains("phase")) {
        lay_out(expedition_.round());
    }
    // A copy of a save has no id, and whoever opens it may have seen what is coming.
    if (label.id.empty() && record.table["expedition"].contains("phase") && !progress().closed) {
        mark_helped();
    }
}

bool ExpeditionTable::take(GuestId guest, const SoloCommand& command, Instant now) {
    if (expedition_.phase() != Expedition::Phase::playing) {
        return false;
    }
    const SoloView before = view(guest, now);
    if (!std::holds_alternative<solo_command::PassOn>(command) || !before.standing.over()) {
        return SoloTable::take(guest, command, now);
    }
    expedition_.leave(*before.round);
    lay_out(expedition_.round());
    return true;
}

bool ExpeditionTable::choose(std::size_t option) {
    const bool chosen = expedition_.choose(option);
    if (chosen) {
        lay_out(expedition_.round());
    }
    return chosen;
}

Progress ExpeditionTable::progress() const {
    const bool over = expedition_.phase() == Expedition::Phase::over;
    const bool begun = !expedition_.attempts().empty() || view({}, {}).standing.actions > 0 ||
                       expedition_.start().origin == Expedition::Origin::weekly;
    return {.unfinished = begun && !over, .closed = over, .lasting = true, .expedition = true};
}

bool ExpeditionTable::sets_records() const {
    return !view({}, {}).mode.helped && expedition_.start().origin != Expedition::Origin::code;
}

std::optional<Result> ExpeditionTable::result() const {
    if (expedition_.phase() != Expedition::Phase::over) {
        return std::nullopt;
    }
    const Expedition::Start& start = expedition_.start();
    const bool opens_level = expedition_.is_finished() && start.origin == Expedition::Origin::fresh;
    Result result{.round = label.id,
                  .way = expedition_way(start),
                  .once_a_night = game(),
                  .expedition_level = opens_level ? start.level : 0};
    add_players(result, {0}, expedition_.is_finished(),
                sets_records() ? std::optional(expedition_.score()) : std::nullopt);
    return result;
}

std::optional<std::string> ExpeditionTable::code() const {
    const Expedition::Start& start = expedition_.start();
    if (expedition_.phase() != Expedition::Phase::over || start.seed >= seeds_a_level) {
        return std::nullopt;
    }
    return dice::write_code(
        {game(), expedition_preset, (static_cast<Seed>(start.level) * seeds_a_level) + start.seed});
}

bool is_expedition(const Record& record) {
    return record.racers.is_null() && PlayMode::read(record.notes()).expedition;
}

const Expedition* expedition_at(const Table& table) {
    const auto* own = dynamic_cast<const ExpeditionTable*>(&table);
    return own != nullptr ? &own->expedition() : nullptr;
}

std::optional<Record> expedition_to_continue(Party& party, const std::string& game, GuestId guest) {
    const Guest* wanted = party.roster().find(guest);
    for (const Library::Entry& entry : party.library().unfinished(std::array{game})) {
        if (entry.game == game && entry.progress.expedition) {
            const std::vector<std::string> names = party.names_in_game(entry.record());
            if (names.empty() || (wanted != nullptr && names.front() == wanted->name)) {
                return entry.record();
            }
        }
    }
    return std::nullopt;
}

std::string expedition_way(const Expedition::Start& start) {
    return start.origin == Expedition::Origin::weekly ? std::string(weekly_way)
                                                      : std::string(way_prefix) + std::to_string(start.level);
}

int level_in_way(std::string_view way) {
    return way.starts_with(way_prefix) ? way.back() - '0' : 0;
}

Record new_expedition(const std::string& game, Expedition::Start start) {
    start.seed %= seeds_a_level;
    return {.game = game, .table = {{"expedition", Expedition::write(start)}}};
}

Record weekly_try(const std::string& game, std::chrono::year_month_day today, GuestId guest,
                  const Roster& roster, DailyTries& tries) {
    // 1970 began on a Thursday.
    const int week = (day_number(today) + 3) / 7;
    Random random(static_cast<Seed>(week), Stream::lots, static_cast<unsigned char>(game.front()));
    Record record = new_expedition(game, {weekly_level, random.next(), Expedition::Origin::weekly});
    record.table.update(
        PlayMode{.helped = note_try(tries, "week " + std::to_string(week), guest, roster)}.write());
    return record;
}

Record record_of_code(std::string_view typed) {
    const dice::PresetRound round = dice::read_code(typed, expedition_preset + 1);
    if (round.preset != expedition_preset) {
        return dice::round_of(round);
    }
    const auto level = static_cast<int>(round.seed / seeds_a_level);
    if (level < 1 || level > expedition_levels) {
        throw Fault(Cause::in_english("this code is mistyped"));
    }
    return new_expedition(round.game, {level, round.seed, Expedition::Origin::code});
}

} // namespace parlour::party
