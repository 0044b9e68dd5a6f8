#include "engine/limits.hpp"
#include "engine/record.hpp"
#include "party/guest_book.hpp"

namespace parlour::party {

void GuestBook::read_roster(const Json& file) {
    const auto large = [](const Field& field) { return field.integer_or(std::int64_t{0}, 0, limits::seed); };
    const Field root(file);
    check_format(root["format"]);
    Roster read;
    for (const Field& field : root["guests"].items()) {
        const bool removed = field["removed"].boolean_or(false);
        if (const auto id = static_cast<GuestId>(large(field["id"])); id != GuestId::nobody) {
            read.restore({id, removed ? "" : field["name"].text(),
                          field["avatar"].integer_or(0, 0, avatar_count - 1), large(field["seen"]),
                          static_cast<GuestId>(large(field["merged_into"])), removed,
                          Needs{field["language"].text_or(), field["pictures"].boolean_or(false),
                                static_cast<GuestId>(large(field["plays_with"]))}});
        }
    }
    roster_ = std::move(read);
    added_up_.clear();
}

std::string GuestBook::roster_text() const {
    const auto number = [](GuestId id) { return std::to_string(static_cast<std::uint64_t>(id)); };
    std::string text = "{\"format\":" + std::to_string(current_format) + ",\"guests\":[";
    for (const Guest& guest : roster_.entries()) {
        text.append(text.back() == '[' ? "\n" : ",\n").append("{\"id\":").append(number(guest.id));
        // Of a removed guest only the id stays, so that an old save does not bring them back.
        if (roster_.find(guest.id) == nullptr) {
            text += ",\"removed\":true}";
            continue;
        }
        text.append(",\"name\":").append(Json(guest.name).dump());
        text.append(",\"avatar\":").append(std::to_string(guest.avatar));
        text.append(",\"seen\":").append(std::to_string(guest.seen));
        if (guest.merged_into != GuestId::nobody) {
            text.append(",\"merged_into\":").append(number(guest.merged_into));
        }
        if (!guest.needs.language.empty()) {
            text.append(",\"language\":").append(Json(guest.needs.language).dump());
        }
        text += guest.needs.pictures ? ",\"pictures\":true" : "";
        if (guest.needs.plays_with != GuestId::nobody) {
            text.append(",\"plays_with\":").append(number(guest.needs.plays_with));
        }
        text += '}';
    }
    return text + "]}\n";
}

} // namespace parlour::party
