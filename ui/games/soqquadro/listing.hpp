#pragma once

#include "ui/party/game_listing.hpp"

namespace parlour::ui::soqquadro {

GameListing listing();
/// Making and printing decks.
WorkshopTools tools();

} // namespace parlour::ui::soqquadro
