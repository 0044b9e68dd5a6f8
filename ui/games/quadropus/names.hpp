#pragma once

#include "games/quadropus/table.hpp"

/// The rules' names, as the screens use them.
namespace parlour::ui::quadropus {

namespace rules = parlour::quadropus;
using rules::PartHands;
using rules::Symbol;
using rules::TableView;
using rules::Team;
using rules::Way;

} // namespace parlour::ui::quadropus
