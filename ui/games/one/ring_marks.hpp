#pragma once

#include "ui/games/one/words.hpp"
#include "ui/kit/item.hpp"

namespace parlour::ui::one {

/// Fills `marks`, which lies over the ring, with the squares on which the next throw could end the round.
void mark_ring(Group& marks, const Round& round);

} // namespace parlour::ui::one
