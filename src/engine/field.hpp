#pragma once

#include "engine/fault.hpp"
#include "engine/json.hpp"

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// A place in a JSON document, which may hold nothing. Every reader throws a Fault that names the place.
/// The document must outlive it.
class Field {
public:
    explicit Field(const Json& value, std::string place = {}) : Field(&value, std::move(place), false) {}
    explicit Field(Json&&, std::string = {}) = delete;
    /// For what is only remembered, and is never worth refusing a file over. Anywhere below it, a reader that
    /// has a fallback also gives that for a value of the wrong type or out of range.
    static Field forgiving(const Json& value) { return {&value, {}, true}; }
    static Field forgiving(Json&&) = delete;

    bool present() const { return value_ != nullptr; }
    /// Present and not null.
    bool set() const { return present() && !value_->is_null(); }
    const std::string& place() const { return place_; }
    const Json& json() const;

    /// A member of this object. An absent object has only absent members.
    Field operator[](std::string_view key) const;
    /// An absent object has none.
    std::vector<std::pair<std::string, Field>> members() const;
    std::vector<Field> items() const;
    /// An absent list has none.
    std::vector<Field> items_if_any() const {
        return lacks(&Json::is_array) ? std::vector<Field>() : items();
    }
    /// Refuses any other key, and lists the known ones.
    void allow_only(std::initializer_list<std::string_view> keys) const;

    std::int64_t large_integer(std::int64_t least, std::int64_t most) const;
    int integer(int least, int most) const { return static_cast<int>(large_integer(least, most)); }
    template <std::integral Number>
    Number integer_or(Number fallback, std::int64_t least, std::int64_t most) const {
        return !present() || (forgiving_ && !is_integer(least, most))
                   ? fallback
                   : static_cast<Number>(large_integer(least, most));
    }
    /// Only for a forgiving field.
    double real_or(double fallback, double least, double most) const;
    bool boolean_or(bool fallback) const;
    const std::string& text() const;
    /// Text of at most `most` characters.
    const std::string& text(std::size_t most) const;
    std::string text_or(const std::string& fallback = {}) const {
        return lacks(&Json::is_string) ? fallback : text();
    }
    /// An absent list has none.
    std::vector<std::string> texts() const;

    /// The enumerator whose name this is; `names` is in the enumeration's order.
    template <class Enum = std::size_t>
    Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(index_among(names, text()));
    }
    template <class Enum>
    Enum choice_or(Enum fallback, std::span<const std::string_view> names) const {
        return !present() || (forgiving_ && std::ranges::count(names, text_or()) == 0) ? fallback
                                                                                       : choice<Enum>(names);
    }
    /// The index of `word`, which was read from this field.
    std::size_t index_among(std::span<const std::string_view> names, std::string_view word) const;

    [[noreturn]] void refuse(const Cause& cause) const { throw Fault(place_, cause); }
    [[noreturn]] void expected(const Cause& what) const;

private:
    Field(const Json* value, std::string place, bool forgiving)
        : value_(value), place_(std::move(place)), forgiving_(forgiving) {}

    /// Whether a reader of that type is to give its fallback.
    bool lacks(bool (Json::*is_type)() const) const {
        return !present() || (forgiving_ && !(value_->*is_type)());
    }
    bool is_integer(std::int64_t least, std::int64_t most) const;
    /// Null if there is none.
    const Json* object() const;

    const Json* value_;
    std::string place_;
    bool forgiving_;
};

/// The name of an enumerator in files.
template <class Enum>
std::string name_of(Enum value, std::span<const std::string_view> names) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

} // namespace parlour
