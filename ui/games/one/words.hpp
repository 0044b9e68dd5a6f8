#pragma once

#include "games/one/game.hpp"
#include "ui/table/rulebook.hpp"
#include "ui/table/solo/solo_game.hpp"

/// What ONE says to its player.
namespace parlour::ui::one {

namespace rules = parlour::one;

DiceLook dice_look();
QString tell(const rules::Setup& setup, const rules::Game::Events& events);
Ending ending(const rules::Setup& setup, const rules::Position& position);
std::vector<Option> options();
std::vector<TourStage> stages();
Rulebook rulebook();

} // namespace parlour::ui::one
