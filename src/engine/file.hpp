#pragma once

#include <filesystem>
#include <string>

namespace parlour {

/// A whole file. Throws a Fault if it cannot be read, or as soon as it passes the size limit.
std::string read_file(const std::filesystem::path& path);

} // namespace parlour
