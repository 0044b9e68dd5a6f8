#include "engine/field.hpp"

#include "engine/text.hpp"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

std::string described(const Json& value) {
    if (value.is_string()) {
        return in_quotes(value.get_ref<const std::string&>());
    }
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.dump();
}

} // namespace

const Json& Field::json() const {
    if (!present()) {
        refuse("missing");
    }
    return *value_;
}

void Field::expected(const std::string& what) const {
    refuse(present() ? "expected " + what + ", found " + described(*value_) : "missing; expected " + what);
}

Field Field::operator[](std::string_view key) const {
    const Json* member = nullptr;
    if (present()) {
        if (!value_->is_object()) {
            expected("an object");
        }
        const auto found = value_->find(std::string(key));
        member = found == value_->end() ? nullptr : &*found;
    }
    return {member, place_.empty() ? excerpt(key) : place_ + "." + excerpt(key)};
}

std::vector<Field> Field::items() const {
    if (!present() || !value_->is_array()) {
        expected("a list");
    }
    std::vector<Field> result;
    result.reserve(value_->size());
    for (const Json& item : *value_) {
        result.emplace_back(item, place_ + "[" + std::to_string(result.size()) + "]");
    }
    return result;
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
    if (!present()) {
        return;
    }
    if (!value_->is_object()) {
        expected("an object");
    }
    for (const auto& member : value_->items()) {
        if (std::ranges::find(keys, member.key()) == keys.end()) {
            (*this)[member.key()].refuse("unknown key; the known ones are " + listed(keys, "and"));
        }
    }
}

std::int64_t Field::large_integer(std::int64_t least, std::int64_t most) const {
    if (present() && value_->is_number()) {
        // Exact, because every bound in use lies below 2^53.
        const auto number = value_->get<double>();
        if (number == std::floor(number) && number >= static_cast<double>(least) &&
            number <= static_cast<double>(most)) {
            return static_cast<std::int64_t>(number);
        }
    }
    expected("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

bool Field::boolean_or(bool fallback) const {
    if (present() && !value_->is_boolean()) {
        expected("true or false");
    }
    return present() ? value_->get<bool>() : fallback;
}

const std::string& Field::text() const {
    if (!present() || !value_->is_string()) {
        expected("text");
    }
    return value_->get_ref<const std::string&>();
}

const std::string& Field::text(std::size_t most) const {
    if (character_count(text()) > most) {
        refuse("longer than the limit of " + std::to_string(most) + " characters");
    }
    return text();
}

std::size_t Field::index_among(std::span<const std::string_view> names, std::string_view word) const {
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) {
        expected(listed(names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace parlour
