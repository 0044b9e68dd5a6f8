#pragma once

#include "ui/solo/expedition/land_look.hpp"

namespace parlour::ui::xob {

LandLook mine();

} // namespace parlour::ui::xob
