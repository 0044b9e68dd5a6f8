#pragma once

#include "party/evening/evening.hpp"
#include "ui/party/game_listing.hpp"

/// What a party night says.
namespace parlour::ui {

/// A game that this Parlour lacks has only its name.
PartyGame party_game(const App& app, const std::string& game);
/// Its title and its minutes.
QString act_words(const App& app, const party::ProgrammeItem& act, std::size_t guests);
/// What it pays. It has its sides.
QString stakes_words(const App& app, const party::ProgrammeItem& act);
/// "Ada & Bo".
QString side_words(const party::Roster& roster, const std::vector<party::GuestId>& side);

} // namespace parlour::ui
