#include "ui/party/app.hpp"

#include "ui/party/game_listing.hpp"

#include <QRandomGenerator>

namespace parlour::ui {

const GameListing& App::game(std::string_view name) const {
    return *std::ranges::find(games(), name, &GameListing::name);
}

Seed fresh_seed() {
    return QRandomGenerator::system()->bounded(1'000'000'000U);
}

party::Instant system_time() {
    using std::chrono::duration_cast;
    return {duration_cast<party::Instant::Span>(std::chrono::steady_clock::now().time_since_epoch()),
            duration_cast<party::Instant::Span>(std::chrono::system_clock::now().time_since_epoch())};
}

} // namespace parlour::ui
