#pragma once

#include "ui/party/game_listing.hpp"

#include <optional>

namespace parlour::ui {

/// What somebody who starts Parlour wants to see: a file, a game, or with neither whatever is there.
struct Wish {
    QString file;
    const GameListing* game = nullptr;
    std::optional<Seed> seed;

    bool is_empty() const { return file.isEmpty() && game == nullptr; }
};

} // namespace parlour::ui
