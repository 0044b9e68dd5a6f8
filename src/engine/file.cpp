#include "engine/file.hpp"

#include "engine/fault.hpp"
#include "engine/limits.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace parlour {

void refuse_above(std::size_t most_bytes, std::size_t size) {
    if (size > most_bytes) {
        throw Fault(Cause::of("larger than the limit of %1 MB").with(most_bytes / 1024 / 1024));
    }
}

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw Fault(Cause::of("this is a folder, not a file"));
    }
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 65536> block{};
    while (file) {
        file.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(file.gcount()));
        refuse_above(most_bytes, text.size());
    }
    if (!file.eof()) {
        throw Fault(Cause::of("cannot be read: %1").with(std::generic_category().message(errno)));
    }
    return text;
}

} // namespace parlour
