#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// Every game that has screens, in the menu's order.
const std::vector<GameListing>& listings();

const GameListing* find_listing(std::string_view name);

} // namespace parlour::ui
