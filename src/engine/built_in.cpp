#include "engine/built_in.hpp"

#include <map>
#include <stdexcept>

namespace parlour {

Json built_in(std::string_view path) {
    static const std::map<std::string_view, std::string_view> files{
#include "built_in.inc"
    };
    const auto found = files.find(path);
    if (found == files.end()) {
        throw std::logic_error("no built-in file " + std::string(path));
    }
    return parse_document(found->second);
}

} // namespace parlour
