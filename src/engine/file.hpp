#pragma once

#include "engine/limits.hpp"

#include <filesystem>
#include <string>

namespace parlour {

/// A whole file. Throws a Fault if it cannot be read, or as soon as it passes the size limit.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes = limits::file_bytes);

/// Throws a Fault that states the limit, if the size is above it.
void refuse_above(std::size_t most_bytes, std::size_t size);

} // namespace parlour
