#pragma once

#include "ui/dice/expedition/map_look.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui::xob {

GameListing listing();
/// Making and printing cubes.
WorkshopTools tools();
/// Where its expeditions go.
MapLook mine();

} // namespace parlour::ui::xob
