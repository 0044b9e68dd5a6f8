#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::xob {

GameListing raid_listing();

} // namespace parlour::ui::xob
