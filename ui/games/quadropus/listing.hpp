#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::quadropus {

GameListing listing();

} // namespace parlour::ui::quadropus
