#pragma once

#include "ui/solo/expedition/land_look.hpp"

namespace parlour::ui::one {

LandLook house();

} // namespace parlour::ui::one
