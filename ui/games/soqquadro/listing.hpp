#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::soqquadro {

GameListing listing();

} // namespace parlour::ui::soqquadro
