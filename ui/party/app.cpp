#include "ui/party/app.hpp"

#include "ui/party/game_listing.hpp"

namespace parlour::ui {

const GameListing& App::game(std::string_view name) const {
    return *std::ranges::find(games(), name, &GameListing::name);
}

} // namespace parlour::ui
