#pragma once

#include "ui/dice/expedition/map_look.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui::one {

GameListing listing();
/// Making and printing rings.
WorkshopTools tools();
/// Where its expeditions go.
MapLook house();

} // namespace parlour::ui::one
