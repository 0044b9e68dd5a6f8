#include "party/names.hpp"

#include "engine/limits.hpp"

#include <utf8proc.h>

#include "engine/text.hpp"
#include <algorithm>
#include <array>
#include <memory>
#include <sstream>

namespace parlour::party {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Keeps at most `most` characters. Bytes that are not UTF-8 count as spaces.
std::string single_spaced(std::string_view typed, std::size_t most) {
    std::string result;
    bool spaced = false;
    for (std::size_t count = 0; !typed.empty();) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t read = utf8proc_iterate(bytes_of(typed), std::ssize(typed), &character);
        const std::size_t length = read > 0 ? static_cast<std::size_t>(read) : 1;
        const utf8proc_category_t kind = read > 0 ? utf8proc_category(character) : UTF8PROC_CATEGORY_CC;
        if (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_CC) {
            spaced = !result.empty();
        } else if (count += spaced ? 2 : 1; count <= most) {
            result.append(spaced ? " " : "").append(typed.substr(0, length));
            spaced = false;
        }
        typed.remove_prefix(length);
    }
    return result;
}

} // namespace

std::string tidy_name(std::string_view typed) {
    return single_spaced(typed, limits::name_characters);
}

std::string name_key(std::string_view name) {
    const std::string spaced = single_spaced(name, name.size());
    utf8proc_uint8_t* folded = nullptr;
    constexpr int options =
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    const utf8proc_ssize_t length =
        utf8proc_map(bytes_of(spaced), std::ssize(spaced), &folded, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
    return length < 0 ? spaced : std::string(folded, folded + length);
}

std::vector<std::string> names_in(std::string_view typed) {
    constexpr std::array<std::string_view, 8> joints{",",   " & ", " + ",  " and ",
                                                     " e ", " y ", " et ", " und "};
    std::string spaced;
    std::istringstream lines(with_plain_commas(std::string(typed)));
    for (std::string line; std::getline(lines, line);) {
        std::ranges::replace(line, '\r', ',');
        spaced += single_spaced(without_bullet(line), line.size()) + ',';
    }
    std::vector<std::string> names;
    for (std::string_view rest = spaced; !rest.empty();) {
        const std::string_view joint =
            std::ranges::min(joints, {}, [&](std::string_view word) { return rest.find(word); });
        const std::size_t end = std::min(rest.find(joint), rest.size());
        if (std::string name = tidy_name(rest.substr(0, end)); !name_key(name).empty()) {
            names.push_back(std::move(name));
        }
        rest.remove_prefix(std::min(end + joint.size(), rest.size()));
    }
    return names;
}

} // namespace parlour::party
