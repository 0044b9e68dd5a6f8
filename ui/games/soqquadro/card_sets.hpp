#pragma once

#include "games/soqquadro/game_setup.hpp"
#include "ui/games/soqquadro/look.hpp"
#include "ui/party/app.hpp"

namespace parlour::ui::soqquadro {

/// A built-in set in the language that Parlour is speaking.
rules::Cards local_set(std::string_view set);

/// The built-in sets and the host's own that can be played: the id, and the name.
Answers<std::string> card_sets(App& app);

bool is_banned(party::Party& party, const rules::Card& card);
void toggle_ban(party::Party& party, const rules::Card& card);

using SetupWatch = host::Watch<rules::GameSetup>;

/// Has the host take the line-up as `edit` changes it.
inline void change_lineup(const SetupWatch& setup, const std::function<void(rules::Lineup&)>& edit) {
    rules::Lineup lineup = setup.view();
    edit(lineup);
    setup.send(lineup);
}

} // namespace parlour::ui::soqquadro
