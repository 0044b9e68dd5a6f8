#include "party/roster.hpp"

#include "party/names.hpp"

#include <algorithm>

namespace parlour::party {

namespace {

bool was_seen_tonight(const Guest& guest, Instant now) {
    return std::abs(now.seconds() - guest.seen) < evening_seconds;
}

} // namespace

GuestId Roster::follow(GuestId id) const {
    // Bounded, because a damaged file may hold a circle.
    for (std::size_t step = 0; step < guests_.size(); ++step) {
        const auto found = by_id_.find(id);
        if (found == by_id_.end() || guests_[found->second].merged_into == GuestId::nobody) {
            break;
        }
        id = guests_[found->second].merged_into;
    }
    return id;
}

const Guest* Roster::find(GuestId id) const {
    const auto found = by_id_.find(follow(id));
    return found != by_id_.end() && guests_[found->second].listed() ? &guests_[found->second] : nullptr;
}

const Guest* Roster::find_name(std::string_view name) const {
    const auto found = by_name_.find(name_key(name));
    return found == by_name_.end() ? nullptr : find(found->second);
}

GuestId Roster::listed_id(GuestId id) const {
    return find(id) == nullptr ? GuestId::nobody : follow(id);
}

std::vector<GuestId> Roster::listed_ids(const std::vector<GuestId>& ids) const {
    std::vector<GuestId> all;
    for (const GuestId id : ids) {
        if (const Guest* guest = find(id); guest != nullptr && std::ranges::count(all, guest->id) == 0) {
            all.push_back(guest->id);
        }
    }
    return all;
}

std::string Roster::name_of(GuestId id) const {
    const Guest* guest = find(id);
    return guest == nullptr ? std::string() : guest->name;
}

std::vector<const Guest*> Roster::listed() const {
    std::vector<const Guest*> all;
    for (const Guest& guest : guests_) {
        if (guest.listed()) {
            all.push_back(&guest);
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Guest::seen);
    return all;
}

bool Roster::is_present(GuestId id, Instant now) const {
    const Guest* guest = find(id);
    return guest != nullptr && was_seen_tonight(*guest, now);
}

std::vector<GuestId> Roster::present(Instant now) const {
    std::vector<GuestId> ids;
    for (const Guest& guest : guests_) {
        if (guest.listed() && was_seen_tonight(guest, now)) {
            ids.push_back(guest.id);
        }
    }
    return ids;
}

int Roster::freest_avatar() const {
    std::array<int, avatar_count> uses{};
    for (const Guest& guest : guests_) {
        uses.at(static_cast<std::size_t>(guest.avatar)) += guest.listed() ? 1 : 0;
    }
    return static_cast<int>(std::ranges::min_element(uses) - uses.begin());
}

GuestId Roster::add(std::string_view name, GuestId new_id) {
    const std::string tidy = tidy_name(name);
    if (const Guest* known = find_name(tidy)) {
        return known->id;
    }
    if (name_key(tidy).empty() || by_name_.size() >= most_guests) {
        return GuestId::nobody;
    }
    put({.id = new_id, .name = tidy, .avatar = freest_avatar()});
    return new_id;
}

GuestId Roster::resolve(const GuestMention& mention) {
    if (mention.id == GuestId::nobody) {
        return add(mention.name);
    }
    // An id with no name is a phone that has not given one, and may yet.
    return by_id_.contains(mention.id) || mention.name.empty() ? follow(mention.id)
                                                               : add(mention.name, mention.id);
}

void Roster::see(GuestId id, Instant now) {
    // To the minute, so that not every key press is a change to save.
    if (const Guest* guest = find(id); guest != nullptr && std::abs(now.seconds() - guest->seen) >= 60) {
        guests_[by_id_.at(guest->id)].seen = now.seconds();
        ++revision_;
    }
}

void Roster::set_avatar(GuestId id, int avatar) {
    if (const Guest* guest = find(id)) {
        guests_[by_id_.at(guest->id)].avatar = avatar % avatar_count;
        ++revision_;
    }
}

Needs Roster::needs_of(GuestId id) const {
    Needs needs = find(id) == nullptr ? Needs() : find(id)->needs;
    for (const Guest& twin : guests_) {
        if (twin.merged_into != GuestId::nobody && twin.needs != Needs() && same(twin.id, id)) {
            needs.fill_from(twin.needs);
        }
    }
    needs.plays_with = same(needs.plays_with, id) ? GuestId::nobody : listed_id(needs.plays_with);
    return needs;
}

void Roster::set_needs(GuestId id, const Needs& needs) {
    if (const Guest* guest = find(id); guest != nullptr && needs_of(id) != needs) {
        for (Guest& twin : guests_) {
            if (twin.merged_into != GuestId::nobody && same(twin.id, id)) {
                twin.needs = {};
            }
        }
        guests_[by_id_.at(guest->id)].needs = needs;
        ++revision_;
    }
}

void Roster::retype(GuestId id, std::string_view name) {
    if (find(id) == nullptr) {
        add(name, id);
        return;
    }
    Guest guest = *find(id);
    guest.name = tidy_name(name);
    const Guest* holder = find_name(guest.name);
    guest.removed = name_key(guest.name).empty() || (holder != nullptr && holder->id != guest.id);
    put(std::move(guest));
}

void Roster::rename(GuestId id, std::string_view name) {
    const std::string tidy = tidy_name(name);
    const Guest* holder = find_name(tidy);
    if (holder != nullptr && holder != find(id)) {
        merge(id, holder->id);
    } else if (find(id) != nullptr && find(id)->name != tidy && !name_key(tidy).empty()) {
        Guest guest = *find(id);
        guest.name = tidy;
        put_undoably(std::move(guest));
    }
}

void Roster::merge(GuestId from, GuestId into) {
    if (find(from) != nullptr && find(into) != nullptr && !same(from, into)) {
        Guest guest = *find(from);
        guest.merged_into = follow(into);
        put_undoably(std::move(guest));
    }
}

Guest Roster::absorb(GuestId from, GuestId into) {
    Guest before = *find(from);
    Guest merged = before;
    merged.merged_into = follow(into);
    put(std::move(merged));
    return before;
}

void Roster::remove(GuestId id) {
    if (find(id) != nullptr) {
        Guest guest = *find(id);
        guest.removed = true;
        put_undoably(std::move(guest));
    }
}

void Roster::undo() {
    if (!can_undo()) {
        return;
    }
    const Guest earlier = std::move(undo_.back());
    undo_.pop_back();
    // Somebody who has been given that name meanwhile is the same person.
    if (const Guest* holder = find_name(earlier.name); holder != nullptr && holder->id != earlier.id) {
        Guest twin = *holder;
        twin.merged_into = earlier.id;
        put(std::move(twin));
    }
    put(earlier);
}

void Roster::restore(Guest guest) {
    if (const Guest* holder = guest.listed() ? find_name(guest.name) : nullptr;
        holder != nullptr && holder->id != guest.id) {
        guest.merged_into = holder->id;
    }
    put(std::move(guest));
}

void Roster::put_undoably(Guest guest) {
    undo_.push_back(guests_[by_id_.at(guest.id)]);
    put(std::move(guest));
}

void Roster::put(Guest guest) {
    const auto [entry, fresh] = by_id_.emplace(guest.id, guests_.size());
    if (fresh) {
        guests_.emplace_back();
    } else if (guests_[entry->second].listed()) {
        by_name_.erase(name_key(guests_[entry->second].name));
    }
    if (guest.listed()) {
        by_name_[name_key(guest.name)] = guest.id;
    }
    guests_[entry->second] = std::move(guest);
    ++revision_;
}

} // namespace parlour::party
