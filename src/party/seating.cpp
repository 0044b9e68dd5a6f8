#include "party/seating.hpp"

#include "party/names.hpp"

#include <algorithm>

namespace parlour::party {

std::optional<std::size_t> Seating::seat_of(GuestId guest) const {
    const auto found = std::ranges::find_if(seats_, [&](const Seat& seat) {
        return std::ranges::any_of(seat.guests, [&](GuestId sitter) { return roster_->same(sitter, guest); });
    });
    return found == seats_.end() ? std::nullopt : std::optional<std::size_t>(found - seats_.begin());
}

std::string Seating::label(std::size_t seat) const {
    std::string names;
    for (const GuestId id : named(seat)) {
        names += (names.empty() ? "" : " & ") + roster_->name_of(id);
    }
    return names;
}

std::vector<GuestId> Seating::guests() const {
    std::vector<GuestId> all;
    for (const Seat& seat : seats_) {
        all.insert(all.end(), seat.guests.begin(), seat.guests.end());
    }
    return roster_->listed_ids(all);
}

void Seating::sit(GuestId guest, std::size_t seat, GuestId instead_of) {
    std::vector<GuestId>& sitters = seats_.at(seat).guests;
    const auto place_of = [&](GuestId wanted) {
        return std::ranges::find_if(sitters, [&](GuestId sitter) { return roster_->same(sitter, wanted); });
    };
    if (guest != GuestId::nobody && place_of(guest) == sitters.end() &&
        place_of(instead_of) == sitters.end() && sitters.size() >= seats_[seat].capacity) {
        const auto unlisted =
            std::ranges::find(sitters, nullptr, [this](GuestId sitter) { return roster_->find(sitter); });
        if (unlisted == sitters.end()) {
            return;
        }
        instead_of = *unlisted;
    }
    stand(guest);
    auto place = place_of(instead_of);
    if (place != sitters.end()) {
        place = sitters.erase(place);
    }
    if (guest != GuestId::nobody) {
        sitters.insert(place, guest);
    }
}

void Seating::stand(GuestId guest) {
    for (Seat& seat : seats_) {
        std::erase_if(seat.guests, [&](GuestId sitter) { return roster_->same(sitter, guest); });
    }
}

void Seating::remove_seat(std::size_t seat) {
    seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(seat));
}

void Seating::set_capacity(std::size_t seat, std::size_t capacity) {
    Seat& changed = seats_.at(seat);
    changed.capacity = capacity;
    changed.guests.resize(std::min(changed.guests.size(), capacity));
}

void Seating::read(const Field& guests, const std::vector<std::string>& labels, Roster& roster) {
    constexpr std::size_t most_on_a_seat = 8;
    const std::vector<Field> lists = guests.items_if_any();
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const Json names = names_in(seat < labels.size() ? labels[seat] : "");
        std::vector<GuestId>& sitters = seats_[seat].guests;
        sitters.clear();
        for (const Field& mention :
             (seat < lists.size() ? lists[seat] : Field::forgiving(names)).items_if_any()) {
            const GuestMention sitter = GuestMention::read(mention);
            const GuestId id = sitters.size() < most_on_a_seat ? roster.resolve(sitter) : GuestId::nobody;
            if (id != GuestId::nobody) {
                // A seat keeps the id that sat there, as a merge may be undone.
                sitters.push_back(roster.same(id, sitter.id) ? sitter.id : id);
            }
        }
    }
}

Json Seating::write() const {
    Json all = Json::array();
    for (const Seat& seat : seats_) {
        Json& mentions = all.emplace_back(Json::array());
        for (const GuestId guest : seat.guests) {
            mentions.push_back(GuestMention{guest, roster_->name_of(guest)}.write());
        }
    }
    return all;
}

} // namespace parlour::party
