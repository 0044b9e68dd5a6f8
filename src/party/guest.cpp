#include "party/guest.hpp"

#include "engine/limits.hpp"

#include <random>

namespace parlour::party {

GuestId fresh_guest_id() {
    std::random_device entropy;
    return GuestId{std::uniform_int_distribution<std::uint64_t>(1, limits::seed)(entropy)};
}

GuestMention GuestMention::read(const Field& field) {
    return {GuestId{field["id"].integer_or(std::uint64_t{0}, 0, limits::seed)},
            field["name"].text_or(field.text_or())};
}

Json GuestMention::write() const {
    return id == GuestId::nobody ? Json(name) : Json{{"id", id}, {"name", name}};
}

std::int64_t Instant::seconds() const {
    return std::clamp<std::int64_t>(std::chrono::floor<std::chrono::seconds>(wall).count(), 0, limits::seed);
}

} // namespace parlour::party
