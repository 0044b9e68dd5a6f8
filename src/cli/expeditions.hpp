#pragma once

#include <CLI/CLI.hpp>

namespace parlour {

/// Adds the command that plays expeditions by a policy. It prints its line as it is parsed.
void add_expeditions_command(CLI::App& app);

} // namespace parlour
