#pragma once

#include "engine/field.hpp"

/// Readers for what is only remembered, and is never worth refusing a file over. Anything missing, of the
/// wrong type or out of range gives the fallback.
namespace parlour::party::lenient {

/// A member, or null if there is none or `object` is no object.
inline const Json& member(const Json& object, std::string_view key) {
    static const Json none;
    const auto found = object.find(std::string(key));
    return found == object.end() ? none : *found;
}

/// Like `member`, it gives a reference into its argument, which must outlive the result.
inline const Json& list(const Json& value) {
    static const Json none = Json::array();
    return value.is_array() ? value : none; // NOLINT(bugprone-return-const-ref-from-parameter)
}

inline std::string text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : std::string();
}

inline bool flag(const Json& value) {
    return value.is_boolean() && value.get<bool>();
}

template <class Number>
Number number(const Json& value, Number least, Number most, Number fallback = {}) {
    const bool fits = (std::is_floating_point_v<Number> ? value.is_number() : value.is_number_integer()) &&
                      value.get<double>() >= static_cast<double>(least) &&
                      value.get<double>() <= static_cast<double>(most);
    return fits ? value.get<Number>() : fallback;
}

/// `names` is in the enumeration's order.
template <class Enum>
Enum choice(const Json& value, std::span<const std::string_view> names, Enum fallback) {
    const auto found = std::ranges::find(names, text(value));
    return found == names.end() ? fallback : static_cast<Enum>(found - names.begin());
}

} // namespace parlour::party::lenient
