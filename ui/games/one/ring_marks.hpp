#pragma once

#include "ui/games/one/words.hpp"

namespace parlour::ui::one {

using DecisionChosen = std::function<void(const dice::Action&)>;

/// Shows what is at stake: before a throw, where the round could end; after one, where each decision leads.
/// `marks` has the same place as the ring.
void mark_ring(Group& marks, const Round& round, const DecisionChosen& chosen);

} // namespace parlour::ui::one
