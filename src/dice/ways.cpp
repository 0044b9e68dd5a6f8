#include "dice/ways.hpp"

#include "dice/daily/daily.hpp"
#include "dice/expedition/expedition_table.hpp"
#include "party/party.hpp"

namespace parlour::dice {
namespace {

/// The first that plays the record takes it.
template <class... Ways>
std::unique_ptr<party::Table> first_of(const DiceGame& game, const Record& record, party::Roster& roster) {
    std::unique_ptr<party::Table> table;
    ((Ways::plays(record) && (table = std::make_unique<Ways>(record, roster, game))) || ...);
    return table ? std::move(table) : std::make_unique<SoloTable>(record, roster, game);
}

} // namespace

std::unique_ptr<party::Table> open_table(const DiceGame& game, const Record& record, party::Roster& roster) {
    if (!record.racers.is_null()) {
        throw Fault("racers", Cause::of("this game has no races"));
    }
    return first_of<ExpeditionTable, DailyTable>(game, record, roster);
}

std::unique_ptr<party::Activity> start_round(const DiceGame& game, party::Party& party,
                                             const NewGame& wanted) {
    party::Roster strangers;
    // Only an ordinary round's board and rules are the host's own choice.
    const bool ordinary =
        wanted.last != nullptr && open_table(game, *wanted.last, strangers)->progress().way.empty();
    return party.open(fresh_round(game, wanted.seed, ordinary ? wanted.last : nullptr));
}

Json replay(const DiceGame& game, const Record& record) {
    return SeededRound(game.board, record).round().summary();
}

void require_single_round(const Record& record) {
    if (!record.racers.is_null()) {
        throw Fault("racers", Cause::in_english("a race has no one position to give the odds of"));
    }
}

} // namespace parlour::dice
