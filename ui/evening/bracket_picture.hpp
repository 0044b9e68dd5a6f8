#pragma once

#include "party/evening/evening.hpp"
#include "ui/kit/item.hpp"

namespace parlour::ui {

/// A tournament's tree, for the felt: the teams with their animals and their backers on both sides, and the
/// ways to the trophy between them. The act has its sides.
Artist bracket_picture(const party::Roster& roster, const party::ProgrammeItem& act);
/// The same with words for a screen reader. It fills the room that it is given.
Item* bracket_item(const party::Roster& roster, const party::ProgrammeItem& act);

} // namespace parlour::ui
