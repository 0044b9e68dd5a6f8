#pragma once

#include "engine/record.hpp"

namespace parlour::migrations {

/// An expedition from before every room had Nudge is told by its `placed`, which counted the charms that were
/// put on one of three squares.
bool is_early_expedition(const Record& record);
/// A Nudge that it holds, or has on offer, becomes a token. A round in play is left as it is, and one for
/// which charms were being placed goes back to its door. What makes no sense is left for the table to refuse.
Record upgraded_expedition(Record record);

} // namespace parlour::migrations
