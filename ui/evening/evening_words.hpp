#pragma once

#include "party/evening/awards.hpp"
#include "ui/party/game_listing.hpp"

/// What a party night says.
namespace parlour::ui {

/// The games that can be a part of one.
std::vector<party::ProgrammeGame> programme_games(const App& app);
/// A game that this Parlour lacks has only its name.
PartyGame party_game(const App& app, const std::string& game);
/// "ONE race, 8 min".
QString act_words(const App& app, const party::ProgrammeGame& act, std::size_t guests);
/// "Ada & Bo".
QString side_words(const party::Roster& roster, const std::vector<party::GuestId>& side);

struct AwardWords {
    QString title;
    /// What earned it.
    QString deed;
};
AwardWords words_for(const party::Award& award);

} // namespace parlour::ui
