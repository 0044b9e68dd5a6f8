#pragma once

#include "party/script.hpp"

namespace parlour::soqquadro {

/// With picture cards, which everybody can follow, and with what is off limits in the game that waits.
party::Script demonstration(const party::Cast& cast);

} // namespace parlour::soqquadro
