#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::one {

GameListing listing();

} // namespace parlour::ui::one
