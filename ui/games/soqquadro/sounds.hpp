#pragma once

#include "games/soqquadro/table.hpp"
#include "ui/games/soqquadro/look.hpp"
#include "ui/party/speaker.hpp"

#include <optional>

namespace parlour::ui::soqquadro {

/// Sounds what the table calls out to the whole house.
void sound_cue(Speaker& speaker, rules::Cue cue, const TableView& now);

/// The small sound of a command that was obeyed: a card handled, a claim made or judged.
std::optional<Sound> sound_of(const rules::Command& command, const TableView& before, const TableView& now);

} // namespace parlour::ui::soqquadro
