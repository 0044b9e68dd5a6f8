// When the host shows a demonstration. What is in play waits behind it, saved, and takes no commands.

#include "host/game_host.hpp"

namespace parlour::host {

bool GameHost::can_demonstrate(std::string_view game) const {
    return find(game) != nullptr && find(game)->demonstration != nullptr;
}

void GameHost::demonstrate(std::string_view game) {
    pause();
    start_demonstration(game);
    demonstration_was_asked_for_ = true;
    set_alarm();
    on_begin();
}

void GameHost::start_demonstration(std::string_view game) {
    demonstration_ = std::make_shared<Demonstration>(
        *find(game), party_.language(),
        table() != nullptr && table()->game() == game ? table()->record() : Record(),
        !attendance_.phones.empty(), party_.now());
    demonstration_was_asked_for_ = false;
}

void GameHost::teach() {
    if (table() == nullptr || table()->label.try_out || table()->progress().closed ||
        !can_demonstrate(table()->game())) {
        return;
    }
    party::Demonstrated& seen = party_.demonstrated();
    if (seen.has(table()->game(), party_.now())) {
        table()->unhurried = seen.claim_first_round(table()->game(), table()->label.id, party_.now());
    } else if (!table()->progress().unfinished && party_.preferences().demonstrations) {
        start_demonstration(table()->game());
    }
}

void GameHost::play_demonstration() {
    if (const std::optional<party::Change> change = demonstration_->step(party_.now())) {
        set_alarm();
        on_change(*change);
    } else {
        end_demonstration();
    }
}

void GameHost::end_demonstration() {
    party_.demonstrated().add(demonstration_->table().game(), party_.now());
    demonstration_.reset();
    guard_.drop();
    teach();
    set_alarm();
    on_begin();
}

} // namespace parlour::host
