#pragma once

#include "dice/race/race_table.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/party/game_listing.hpp"

/// What a race says, on the big screen and on phones.
namespace parlour::ui {

QString race_title(const SoloGame& game);
QString robot_name(dice::Robot robot);
/// A seat's guests, or else what stands for them.
QString racer_name(const dice::RaceView& view, std::size_t seat);
/// What the room is doing or waiting for, and what Space does.
QString race_status(const dice::RaceView& view);
QString race_next_step(const dice::RaceView& view, bool party_night);
/// The seconds of each countdown that the host can choose, and their words.
inline constexpr std::array countdowns{0, 10, 20, 30, 45};
QString countdown_words(int seconds);
RulePage race_page(const SoloGame& game);

} // namespace parlour::ui
