#include "engine/built_in.hpp"

#include <map>
#include <stdexcept>

namespace parlour {

namespace {

const std::map<std::string_view, std::string_view>& built_in_files() {
    static const std::map<std::string_view, std::string_view> files{
#include "built_in.inc"
    };
    return files;
}

} // namespace

bool has_built_in(std::string_view path) {
    return built_in_files().contains(path);
}

std::vector<std::string_view> built_in_paths() {
    std::vector<std::string_view> paths;
    for (const auto& [path, text] : built_in_files()) {
        paths.push_back(path);
    }
    return paths;
}

Json built_in(std::string_view path) {
    if (!has_built_in(path)) {
        throw std::logic_error("no built-in file " + std::string(path));
    }
    return parse_document(built_in_files().at(path));
}

} // namespace parlour
