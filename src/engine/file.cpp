#include "engine/file.hpp"

#include "engine/fault.hpp"
#include "engine/limits.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace parlour {

std::string read_file(const std::filesystem::path& path) {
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
        if (text.size() > limits::file_bytes) {
            throw Fault(Cause::of("larger than the limit of 16 MB"));
        }
    }
    if (!file.eof()) {
        throw Fault(Cause::of("cannot be read: %1").with(std::generic_category().message(errno)));
    }
    return text;
}

} // namespace parlour
