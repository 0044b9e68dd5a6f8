#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui::xob {

/// For a phone: the grid of what each throw is worth, under the score.
PhoneView::Sketch sketch(const dice::Round& any);

} // namespace parlour::ui::xob
