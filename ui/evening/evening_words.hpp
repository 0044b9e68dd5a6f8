#pragma once

#include "party/evening/evening.hpp"
#include "ui/party/game_listing.hpp"

/// What a party night says.
namespace parlour::ui {

/// A game that this Parlour lacks has only its name.
PartyGame party_game(const App& app, const std::string& game);
/// Its title and its minutes.
QString act_words(const App& app, const party::ProgrammeItem& act, std::size_t guests);
/// In a full room a long name loses its end, as its animal tells who it is.
QString shortened(const QString& name, qreal width);
/// "Ada & Bo".
QString side_words(const party::Roster& roster, const std::vector<party::GuestId>& side);

} // namespace parlour::ui
