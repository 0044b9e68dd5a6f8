#include "party/evening/draw.hpp"

namespace parlour::party {
namespace {

/// To and fro, as captains pick: whoever picked last picks first.
Sides dealt(const std::vector<GuestId>& strongest_first, std::size_t count) {
    Sides sides(std::min(count, strongest_first.size()));
    for (std::size_t pick = 0; pick < strongest_first.size(); ++pick) {
        const std::size_t along = pick % sides.size();
        sides[(pick / sides.size()) % 2 == 0 ? along : sides.size() - 1 - along].push_back(
            strongest_first[pick]);
    }
    return sides;
}

std::size_t rounded_up(std::size_t whole, std::size_t part) {
    return (whole + part - 1) / std::max<std::size_t>(part, 1);
}

/// Those who are linked by wanting to play together, `most` at most, the largest group first.
Sides partnerships(const std::vector<GuestId>& guests, const DrawBasis& form, std::size_t most) {
    Sides groups = dealt(guests, guests.size());
    const auto group_of = [&](GuestId guest) {
        return std::ranges::find_if(groups, [guest](const std::vector<GuestId>& group) {
            return std::ranges::count(group, guest) > 0;
        });
    };
    for (const auto& [guest, partner] : form.partners) {
        const auto own = group_of(guest);
        const auto other = group_of(partner);
        // Somebody must be left to play against.
        if (own != groups.end() && other != groups.end() && own != other && groups.size() > 2 &&
            own->size() + other->size() <= most) {
            other->insert(other->end(), own->begin(), own->end());
            groups.erase(own);
        }
    }
    std::ranges::stable_sort(groups, std::greater(), &std::vector<GuestId>::size);
    return groups;
}

/// Each group goes to the emptiest side that has room for it, or is parted if none has.
Sides seated_together(Sides groups, const std::vector<std::size_t>& room) {
    Sides sides(room.size());
    for (std::size_t next = 0; next < groups.size(); ++next) {
        const std::vector<GuestId> group = groups[next];
        std::vector<GuestId>* emptiest = nullptr;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (sides[side].size() + group.size() <= room[side] &&
                (emptiest == nullptr || sides[side].size() <= emptiest->size())) {
                emptiest = &sides[side];
            }
        }
        if (emptiest != nullptr) {
            emptiest->insert(emptiest->end(), group.begin(), group.end());
        } else if (group.size() > 1) {
            std::ranges::copy(dealt(group, group.size()), std::back_inserter(groups));
        }
    }
    return sides;
}

/// `count` sides. In a tournament each keeps the size that it would have without partners.
Sides teams_of(const std::vector<GuestId>& strongest_first, std::size_t count, const Format& format,
               const DrawBasis& form) {
    Sides plain = dealt(strongest_first, count);
    std::vector<std::size_t> room;
    for (const std::vector<GuestId>& side : plain) {
        room.push_back(format.kind == Format::tournament ? side.size() : std::max(side.size(), largest_team));
    }
    const Sides groups = partnerships(strongest_first, form, room.empty() ? 0 : std::ranges::max(room));
    if (groups.size() == strongest_first.size()) {
        return plain;
    }
    room.resize(format.kind == Format::tournament ? room.size() : std::min(room.size(), groups.size()));
    return seated_together(groups, room);
}

} // namespace

Sides draw_sides(const Format& format, std::vector<GuestId> guests, const DrawBasis& form, Seed seed) {
    shuffle(std::span(guests), Random(seed, Stream::lots, 0));
    std::ranges::stable_sort(guests, std::greater(), [&](GuestId guest) {
        const auto score = std::ranges::find(form.scores, guest, &Score::guest);
        return score == form.scores.end() ? 0 : score->points;
    });

    if (format.kind == Format::tournament) {
        Sides sides = teams_of(guests, pairs_among(guests.size()), format, form);
        shuffle(std::span(sides), Random(seed, Stream::lots, 1));
        return sides;
    }
    if (format.kind == Format::teams) {
        // As few to a team as will do, and then as few teams, so that most are of one size.
        const std::size_t size = std::max<std::size_t>(1, rounded_up(guests.size(), format.most_sides));
        return teams_of(guests, rounded_up(guests.size(), size), format, form);
    }
    return dealt(guests, guests.size());
}

} // namespace parlour::party
