#include "engine/field.hpp"

#include "engine/text.hpp"

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

Cause described(const Json& value) {
    if (value.is_structured()) {
        return value.is_array() ? Cause::of("a list") : Cause::of("an object");
    }
    return Cause::verbatim(value.is_string() ? in_quotes(value.get_ref<const std::string&>()) : value.dump());
}

} // namespace

const Json& Field::json() const {
    if (!present()) {
        refuse(Cause::of("missing"));
    }
    return *value_;
}

void Field::expected(const Cause& what) const {
    refuse(present() ? Cause::of("expected %1, found %2").with(what).with(described(*value_))
                     : Cause::of("missing; expected %1").with(what));
}

const Json* Field::object() const {
    if (lacks(&Json::is_object)) {
        return nullptr;
    }
    if (!value_->is_object()) {
        expected(Cause::of("an object"));
    }
    return value_;
}

Field Field::operator[](std::string_view key) const {
    const Json* member = nullptr;
    if (object() != nullptr) {
        const auto found = value_->find(std::string(key));
        member = found == value_->end() ? nullptr : &*found;
    }
    return {member, place_.empty() ? excerpt(key) : place_ + "." + excerpt(key), forgiving_};
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> all;
    if (object() != nullptr) {
        for (const auto& member : value_->items()) {
            all.emplace_back(member.key(), (*this)[member.key()]);
        }
    }
    return all;
}

std::vector<Field> Field::items() const {
    if (!present() || !value_->is_array()) {
        expected(Cause::of("a list"));
    }
    std::vector<Field> result;
    result.reserve(value_->size());
    for (const Json& item : *value_) {
        result.push_back({&item, place_ + "[" + std::to_string(result.size()) + "]", forgiving_});
    }
    return result;
}

void Field::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const auto& [key, member] : members()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            member.refuse(Cause::of("unknown key; the known ones are %1").with(each_of(keys)));
        }
    }
}

bool Field::is_integer(std::int64_t least, std::int64_t most) const {
    // Exact, because every bound in use lies below 2^53.
    const double number = real_or(NAN, static_cast<double>(least), static_cast<double>(most));
    return number == std::floor(number);
}

std::int64_t Field::large_integer(std::int64_t least, std::int64_t most) const {
    if (!is_integer(least, most)) {
        expected(Cause::of("a whole number from %1 to %2").with(least).with(most));
    }
    return static_cast<std::int64_t>(value_->get<double>());
}

double Field::real_or(double fallback, double least, double most) const {
    const double number = present() && value_->is_number() ? value_->get<double>() : NAN;
    return number >= least && number <= most ? number : fallback;
}

bool Field::boolean_or(bool fallback) const {
    if (lacks(&Json::is_boolean)) {
        return fallback;
    }
    if (!value_->is_boolean()) {
        expected(Cause::of("true or false"));
    }
    return value_->get<bool>();
}

std::vector<std::string> Field::texts() const {
    std::vector<std::string> all;
    for (const Field& item : items_if_any()) {
        all.push_back(item.text_or());
    }
    return all;
}

const std::string& Field::text() const {
    if (!present() || !value_->is_string()) {
        expected(Cause::of("text"));
    }
    return value_->get_ref<const std::string&>();
}

const std::string& Field::text(std::size_t most) const {
    if (character_count(text()) > most) {
        refuse(Cause::of("longer than the limit of %1 characters").with(most));
    }
    return text();
}

std::size_t Field::index_among(std::span<const std::string_view> names, std::string_view word) const {
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) {
        expected(one_of(names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace parlour
