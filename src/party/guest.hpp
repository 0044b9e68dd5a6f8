#pragma once

#include "engine/field.hpp"

#include <chrono>

namespace parlour::party {

/// A person. Ids are random, so that a save from another laptop never means somebody here by accident.
enum class GuestId : std::uint64_t { // NOLINT(performance-enum-size): any value is an id
    /// Whoever is at the laptop and gave no name.
    nobody = 0,
};

GuestId fresh_guest_id();

/// A guest as a file mentions one. The name is the fallback for an id that this roster does not know.
struct GuestMention {
    GuestId id = GuestId::nobody;
    std::string name;

    /// Takes a forgiving field with `{"id", "name"}` or a name. Anything else is nobody.
    static GuestMention read(const Field& field);
    Json write() const;
    bool operator==(const GuestMention&) const = default;
};

/// The time, which the party layer is always given and never looks up.
struct Instant {
    using Span = std::chrono::milliseconds;

    /// For measuring how long things take.
    Span steady{};
    /// Since 1970. It may jump, and may be negative.
    Span wall{};

    /// Within what files can hold.
    std::int64_t seconds() const;
};

/// A pause this long ends an evening.
inline constexpr std::int64_t evening_seconds = std::int64_t{6} * 60 * 60;

} // namespace parlour::party
