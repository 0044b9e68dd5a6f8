#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::one {

GameListing hunt_listing();

} // namespace parlour::ui::one
