#pragma once

#include "ui/games/xob/look.hpp"
#include "ui/table/rulebook.hpp"

/// What Xob says to its player.
namespace parlour::ui::xob {

/// What a square does.
QString explain(const rules::Cube& cube, rules::Spot spot);
QString tell(const rules::Game::Events& events);
Ending ending(const rules::Setup& setup, const rules::Position& position);
std::vector<Option> options();
std::vector<TourStage> stages();
Rulebook rulebook();

} // namespace parlour::ui::xob
