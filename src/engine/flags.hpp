#pragma once

#include "engine/field.hpp"

#include <cstdint>
#include <span>

namespace parlour {

/// A set of enumerators. A file has it as a list of their names, and `names` is in the enumeration's order.
template <class Enum>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> flags) {
        for (const Enum flag : flags) {
            add(flag);
        }
    }

    constexpr bool has(Enum flag) const { return (bits_ & bit(flag)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr void add(Enum flag) { bits_ |= bit(flag); }

    /// An absent list is an empty one.
    static Flags read(const Field& list, std::span<const std::string_view> names) {
        Flags flags;
        for (const Field& name : list.items_if_any()) {
            flags.add(name.choice<Enum>(names));
        }
        return flags;
    }

    /// An empty set is left out, so that a release which lacks the key still opens the file.
    void write(Json& object, const char* key, std::span<const std::string_view> names) const {
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (has(static_cast<Enum>(index))) {
                object[key].push_back(std::string(names[index]));
            }
        }
    }

    bool operator==(const Flags&) const = default;

private:
    static constexpr std::uint32_t bit(Enum flag) { return 1U << static_cast<unsigned>(flag); }

    std::uint32_t bits_ = 0;
};

} // namespace parlour
