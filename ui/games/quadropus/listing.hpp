#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::quadropus {

GameListing listing();
/// Printing the gesture cards.
WorkshopTools tools();

} // namespace parlour::ui::quadropus
