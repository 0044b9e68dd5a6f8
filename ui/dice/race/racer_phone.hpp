#pragma once

#include "ui/dice/race/race_words.hpp"

#include <functional>

namespace parlour::ui {

/// What the phone of a seat shows. `view` has to be that of the seat's guest.
PhoneView racer_phone_view(const SoloGame& game, const dice::RaceView& view, std::size_t seat,
                           const std::function<void(const dice::Action&)>& decide);

} // namespace parlour::ui
