#pragma once

#include "dice/rules/simulate.hpp"
#include "dice/table/dice_game.hpp"
#include "party/game_entry.hpp"

namespace parlour::dice {

/// The table of whichever way to play a record is of.
std::unique_ptr<party::Table> open_table(const DiceGame& game, const Record& record, party::Roster& roster);
std::unique_ptr<party::Activity> start_round(const DiceGame& game, party::Party& party,
                                             const NewGame& wanted);
Json replay(const DiceGame& game, const Record& record);
/// Throws a Fault for a record that has no one position.
void require_single_round(const Record& record);

/// `file_kind` and `check` are for its boards' files.
template <class Game, const DiceGame& (*game)()>
GameEntry entry_of(std::string_view file_kind, Json (*check)(const Field&, Warnings&)) {
    return {.name = Game::name,
            .replay = [](const Record& record) { return replay(game(), record); },
            .simulate = simulate<Game>,
            .odds =
                [](const Record& record) {
                    require_single_round(record);
                    return odds<Game>(record);
                },
            .file_kind = file_kind,
            .check = check,
            .table = [](const Record& record,
                        party::Roster& roster) { return open_table(game(), record, roster); },
            .start = [](party::Party& party,
                        const NewGame& wanted) { return start_round(game(), party, wanted); },
            .family = game()};
}

} // namespace parlour::dice
