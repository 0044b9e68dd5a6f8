#pragma once

#include "engine/limits.hpp"

#include <QString>

#include <optional>
#include <string>

namespace parlour::ui {

/// A whole file, or a Fault.
std::string read_path(const QString& path, std::size_t most_bytes = limits::file_bytes);

/// Replaces a file in one step, so that neither a failure nor a power cut leaves half of it. Only its owner
/// can read a secret one. Gives the reason if it fails.
std::optional<QString> write_atomically(const QString& path, std::string_view text, bool secret = false);

} // namespace parlour::ui
