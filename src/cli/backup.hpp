#pragma once

#include "engine/json.hpp"

namespace parlour {

/// How much a backup holds. Throws a Fault if it could not be restored.
Json check_backup(std::string_view text);

} // namespace parlour
