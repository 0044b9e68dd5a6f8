#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/party/app.hpp"

namespace parlour::ui::soqquadro {

/// A built-in set in the language that Parlour is speaking.
rules::Cards local_set(std::string_view set);
/// The cards of a built-in set, or of the host's own with that id, or else of the house set.
rules::Cards cards_of_set(App& app, const std::string& set);

/// The built-in sets and the host's own that can be played: the id, and the name.
std::vector<std::pair<std::string, QString>> card_sets(App& app);
/// The game as it would start now.
rules::Setup dealt(App& app, const rules::Lineup& lineup);

bool is_banned(party::Party& party, const rules::Card& card);
void toggle_ban(party::Party& party, const rules::Card& card);

} // namespace parlour::ui::soqquadro
