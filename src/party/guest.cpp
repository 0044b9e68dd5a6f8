#include "party/guest.hpp"

#include "engine/limits.hpp"
#include "party/lenient.hpp"

#include <random>

namespace parlour::party {

GuestId fresh_guest_id() {
    std::random_device entropy;
    return GuestId{std::uniform_int_distribution<std::uint64_t>(1, limits::seed)(entropy)};
}

GuestMention GuestMention::read(const Json& value) {
    return {GuestId{lenient::number<std::uint64_t>(lenient::member(value, "id"), 0, limits::seed)},
            lenient::text(value.is_object() ? lenient::member(value, "name") : value)};
}

Json GuestMention::write() const {
    return id == GuestId::nobody ? Json(name) : Json{{"id", id}, {"name", name}};
}

std::int64_t Instant::seconds() const {
    return std::clamp<std::int64_t>(std::chrono::floor<std::chrono::seconds>(wall).count(), 0, limits::seed);
}

} // namespace parlour::party
