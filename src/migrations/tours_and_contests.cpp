#include "migrations/tours_and_contests.hpp"

#include "dice/table/solo_table.hpp"
#include "engine/fingerprint.hpp"

namespace parlour::migrations {
namespace {

constexpr int last_stage = 12;
constexpr int most_contestants = 12;

int stage_in(const Record& record) {
    return record.notes()["stage"].integer_or(0, 1, last_stage);
}

/// A stage is told as a contest of one guest.
struct Turns {
    explicit Turns(const Record& whole) : record(whole) {
        if (is_contest(record)) {
            names = record.notes()["contest"]["guests"].texts();
            current = record.notes()["contest"]["finishes"].items_if_any().size();
            passes = record.notes()["passes"].integer_or(std::size_t{0}, 0, most_contestants);
        }
    }

    /// The id under which that guest's round was counted, or would have been.
    std::string counted_id(std::size_t seat) const {
        const std::size_t number = passes + seat - current;
        return number == 0 ? id : id + '/' + std::to_string(number);
    }

    Record round_of(std::size_t seat) const {
        Record own = record;
        if (seat != current) {
            own.actions = Json::array();
            own.table = Json::object();
        }
        for (const char* key : {"stage", "contest", "passes", "ranked", "guests"}) {
            own.table.erase(key);
        }
        own.table["guest"] = names.at(seat);
        if (const std::vector<Field> seats = record.notes()["guests"].items_if_any(); seat < seats.size()) {
            own.table["guests"] = Json::array({seats[seat].json()});
        }
        party::RoundLabel label = party::RoundLabel::read(record.notes());
        label.id = id;
        if (is_contest(record)) {
            own.table["reserved"] = true;
            // The same each time, so that a second run or a backup makes no second copy.
            label.id = id.empty() ? id : fingerprint(counted_id(seat));
        }
        label.write(own.table);
        return own;
    }

    const Record& record;
    std::string id = party::RoundLabel::read(record.notes()).id;
    std::vector<std::string> names{record.notes()["guest"].text_or()};
    /// Whose turn it was, and how often the laptop had been passed on under this id.
    std::size_t current = 0;
    std::size_t passes = 0;
};

/// One for winning, and one for staying under each of the good costs unhelped.
int stars_of(const dice::SoloView& view) {
    int stars = view.standing.won() ? 1 : 0;
    for (const double limit : dice::good_costs) {
        stars += !view.helped && view.judgement && view.judgement->cost < limit ? 1 : 0;
    }
    return stars;
}

/// Parlour may have been killed between saving the round's end and counting it.
void count_last_round(party::Party& party, const Turns& turns, const dice::SoloTable& table) {
    std::optional<party::Result> result = table.result();
    if (!result || party.book().has_counted(turns.counted_id(turns.current))) {
        return;
    }
    result->round = turns.counted_id(turns.current);
    result->category = is_contest(turns.record) ? "contest" : "tour";
    result->trail.clear();
    if (!is_contest(turns.record)) {
        result->stage = stage_in(turns.record);
        result->stars = stars_of(table.view({}, {}));
    }
    const std::int64_t played = std::max(table.label.played, party.book().last_played());
    party.change_guests([&](party::GuestBook& book) {
        book.credit(table.game(), *result, {.wall = std::chrono::seconds(played)});
    });
}

bool is_saved_or_counted(party::Party& party, const std::string& file, const party::Table& table) {
    const party::Library::Entry* latest =
        file == party::Library::current_file(table.game()) ? nullptr : party.library().current(table.game());
    return (latest != nullptr && latest->label.id == table.label.id) ||
           party.store().exists(party::Library::unfinished_file(table.label.id)) ||
           party.book().has_counted(table.label.id);
}

} // namespace

bool is_stage(const Record& record) {
    return (record.game == "one" || record.game == "xob") && stage_in(record) > 0;
}

bool is_contest(const Record& record) {
    const Field contest = record.notes()["contest"];
    const std::size_t guests = contest["guests"].texts().size();
    return (record.game == "one" || record.game == "xob") &&
           contest["finishes"].items_if_any().size() < guests && guests <= most_contestants;
}

std::unique_ptr<party::Table> open_stage_or_contest(const GameEntry& game, const Record& record,
                                                    party::Roster& roster) {
    const Turns turns(record);
    std::unique_ptr<party::Table> table = game.table(turns.round_of(turns.current), roster);
    if (table->progress().closed) {
        table->label.id.clear();
    }
    return table;
}

int retire_stage_or_contest(party::Party& party, const std::string& file, const Record& record,
                            std::string_view text) {
    Turns turns(record);
    // One that was first seen finished had no id, and counted for nobody.
    const bool counts = !turns.id.empty();
    turns.id = counts ? turns.id : fingerprint(text);
    // A backup may be older than the contest's end.
    const bool is_ranked =
        party.book().has_counted(turns.id + "/prize") || record.notes()["ranked"].boolean_or(false);
    int rounds = 0;
    for (std::size_t seat = turns.current; seat < turns.names.size(); ++seat) {
        const std::unique_ptr<party::Table> table = party.open(turns.round_of(seat));
        if (const auto* solo = dynamic_cast<const dice::SoloTable*>(table.get()); solo != nullptr && counts) {
            count_last_round(party, turns, *solo);
        }
        if (table->progress().unfinished && !is_ranked && !party.book().has_counted(turns.counted_id(seat)) &&
            !is_saved_or_counted(party, file, *table)) {
            party.store().write(party::Library::unfinished_file(table->label.id), table->text());
            ++rounds;
        }
    }
    if (!file.empty()) {
        party.store().remove(file);
    }
    party.library().read_again();
    return rounds;
}

} // namespace parlour::migrations
