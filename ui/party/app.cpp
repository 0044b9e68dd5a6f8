#include "ui/party/app.hpp"

#include "ui/party/game_listing.hpp"

namespace parlour::ui {

Speed App::speed() const {
    const auto chosen = static_cast<Speed>(party.preferences().speed);
    // A script is timed for the normal speed.
    return host.demonstration() != nullptr && chosen != Speed::instant ? Speed::normal : chosen;
}

bool App::continues_together(std::string_view name) const {
    const auto together = std::ranges::find(games(), name, &GameListing::together_for);
    return together != games().end() && host.continues(together->name);
}

void App::play_together(std::string_view name) const {
    if (const auto together = std::ranges::find(games(), name, &GameListing::together_for);
        together != games().end()) {
        host.continues(together->name) ? host.play(together->name) : host.start_anew(together->name);
    }
}

QDateTime local_time(const App& app) {
    return QDateTime::fromMSecsSinceEpoch(app.party.now().wall.count());
}

const GameListing& App::game(std::string_view name) const {
    return *std::ranges::find(games(), name, &GameListing::name);
}

} // namespace parlour::ui
