#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui::one {

/// The ring for a phone.
PhoneView::Sketch sketch(const dice::Round& any);

} // namespace parlour::ui::one
