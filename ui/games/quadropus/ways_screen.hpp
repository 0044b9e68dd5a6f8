#pragma once

#include "ui/games/quadropus/way.hpp"
#include "ui/table/game_listing.hpp"

namespace parlour::ui::quadropus {

/// Before a match: the way to play and the house rules. One press starts.
class WaysScreen : public Screen {
    Q_OBJECT
public:
    WaysScreen(Host& host, Seed seed, const Record* last);

private:
    void start(Way way);

    Record draft_;
};

GameListing listing();

} // namespace parlour::ui::quadropus
