#pragma once

#include "engine/fault.hpp"
#include "engine/json.hpp"

#include <initializer_list>
#include <string>
#include <vector>

namespace parlour {

/// A place in a JSON document, which may hold nothing. Every reader throws a Fault that names the place.
/// The document must outlive it.
class Field {
public:
    explicit Field(const Json& value, std::string place = {}) : Field(&value, std::move(place)) {}
    explicit Field(Json&&, std::string = {}) = delete;

    bool present() const { return value_ != nullptr; }
    /// Present and not null.
    bool set() const { return present() && !value_->is_null(); }
    const std::string& place() const { return place_; }
    const Json& json() const;

    /// A member of this object. An absent object has only absent members.
    Field operator[](std::string_view key) const;
    std::vector<Field> items() const;
    /// An absent list has none.
    std::vector<Field> items_if_any() const { return present() ? items() : std::vector<Field>(); }
    /// Refuses any other key, and lists the known ones.
    void allow_only(std::initializer_list<std::string_view> keys) const;

    std::int64_t large_integer(std::int64_t least, std::int64_t most) const;
    int integer(int least, int most) const { return static_cast<int>(large_integer(least, most)); }
    int integer_or(int fallback, int least, int most) const {
        return present() ? integer(least, most) : fallback;
    }
    bool boolean_or(bool fallback) const;
    const std::string& text() const;
    /// Text of at most `most` characters.
    const std::string& text(std::size_t most) const;

    /// The enumerator whose name this is; `names` is in the enumeration's order.
    template <class Enum = std::size_t>
    Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(index_among(names, text()));
    }

    template <class Enum>
    Enum choice_or(Enum fallback, std::span<const std::string_view> names) const {
        return present() ? choice<Enum>(names) : fallback;
    }

    /// The index of `word`, which was read from this field.
    std::size_t index_among(std::span<const std::string_view> names, std::string_view word) const;

    [[noreturn]] void refuse(const std::string& cause) const { throw Fault(place_, cause); }
    [[noreturn]] void expected(const std::string& what) const;

private:
    Field(const Json* value, std::string place) : value_(value), place_(std::move(place)) {}

    const Json* value_;
    std::string place_;
};

/// The name of an enumerator in files.
template <class Enum>
std::string name_of(Enum value, std::span<const std::string_view> names) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

} // namespace parlour
