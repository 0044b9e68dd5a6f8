// Who is at a party night, and what follows from their coming and going.
#include "party/evening/evening.hpp"

#include <algorithm>

namespace parlour::party {
namespace {

/// Whether a tournament's team is still in, and not in the middle of a match.
bool waits_to_play(const ProgrammeItem& act, std::size_t side) {
    const Bracket tree = act.bracket();
    const std::size_t match = act.is_under_way() ? tree.next_match().value_or(1) : 0;
    return !tree.is_out(side) &&
           (match == 0 || (tree.at(2 * match) != side && tree.at((2 * match) + 1) != side));
}

} // namespace

std::vector<GuestMention> Evening::mentions() const {
    std::vector<GuestMention> all;
    all.reserve(names_.size());
    for (const auto& [guest, name] : names_) {
        all.push_back({guest, name});
    }
    return all;
}

bool Evening::is_in(const ProgrammeItem& act, GuestId guest) const {
    return std::ranges::any_of(act.sides, [&](const std::vector<GuestId>& side) {
        return std::ranges::any_of(side,
                                   [&](GuestId member) { return listed_id(member) == listed_id(guest); });
    });
}

std::vector<GuestId> Evening::team_in(const std::string& round, GuestId guest) const {
    for (const ProgrammeItem& act : programme_) {
        for (std::vector<GuestId> side : act.sides) {
            std::ranges::transform(side, side.begin(), [this](GuestId member) { return listed_id(member); });
            if (std::ranges::count(act.bouts, round, &ProgrammeItem::Bout::round) > 0 &&
                std::ranges::count(side, guest) > 0) {
                return side;
            }
        }
    }
    return {};
}

Sides Evening::still_here(Sides sides) const {
    std::vector<GuestId> unplaced = here_;
    for (std::vector<GuestId>& side : sides) {
        for (const GuestId member : std::exchange(side, {})) {
            if (std::erase(unplaced, listed_id(member)) > 0) {
                side.push_back(listed_id(member));
            }
        }
    }
    return sides;
}

void Evening::find_side_for(GuestId guest, ProgrammeItem& act) const {
    if (!act.has_begun() || act.is_done() || is_in(act, guest)) {
        return;
    }
    const bool tournament = act.format.kind == Format::tournament;
    if (!tournament && act.sides.size() < std::min(act.format.most_sides, most_guests)) {
        act.sides.push_back({guest});
        return;
    }
    std::vector<GuestId>* smallest = nullptr;
    for (std::size_t side = 0; side < act.sides.size() && act.format.kind != Format::everybody; ++side) {
        if ((!tournament || waits_to_play(act, side)) && !still_here({act.sides[side]}).front().empty() &&
            act.sides[side].size() < (smallest != nullptr ? smallest->size() : largest_team)) {
            smallest = &act.sides[side];
        }
    }
    if (smallest != nullptr) {
        smallest->push_back(guest);
    }
}

void Evening::welcome(GuestId guest) {
    if (listed_id(guest) == GuestId::nobody || here_.size() >= most_guests || has_guest(guest)) {
        return;
    }
    if (guests_.size() >= most_guests) {
        guests_ = here_;
    }
    guests_.push_back(guest);
    reckon();
    for (ProgrammeItem& act : programme_) {
        find_side_for(guest, act);
    }
}

void Evening::meet(const std::string& round, const std::vector<GuestId>& players) {
    for (const ProgrammeItem& act : programme_) {
        for (const GuestId guest : players) {
            if (std::ranges::count(act.bouts, round, &ProgrammeItem::Bout::round) > 0 && !is_in(act, guest)) {
                welcome(guest);
            }
        }
    }
}

void Evening::dismiss(GuestId guest) {
    std::erase_if(guests_, [&](GuestId invited) { return listed_id(invited) == listed_id(guest); });
    reckon();
}

std::vector<GuestId> Evening::swappable_with(GuestId guest, const DrawBasis& form) const {
    const std::optional<ProgrammeItem> act = upcoming(form);
    const auto is_team = [](const std::vector<GuestId>& side) { return side.size() > 1; };
    if (!act || !std::ranges::any_of(act->sides, is_team)) {
        return {};
    }
    bool is_free = false;
    std::vector<GuestId> others;
    const Sides sides = still_here(act->sides);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (act->format.kind == Format::tournament ? !waits_to_play(*act, side) : act->is_under_way()) {
            continue;
        }
        if (std::ranges::count(sides[side], listed_id(guest)) > 0) {
            is_free = true;
        } else {
            others.insert(others.end(), sides[side].begin(), sides[side].end());
        }
    }
    return is_free ? others : std::vector<GuestId>();
}

void Evening::swap(GuestId one, GuestId other, const DrawBasis& form) {
    const std::optional<ProgrammeItem> drawn = upcoming(form);
    if (!drawn || std::ranges::count(swappable_with(one, form), listed_id(other)) == 0) {
        return;
    }
    ProgrammeItem& act = programme_.at(current().value_or(0));
    act.sides = act.has_begun() ? act.sides : drawn->sides;
    for (std::vector<GuestId>& side : act.sides) {
        for (GuestId& member : side) {
            if (listed_id(member) == listed_id(one)) {
                member = other;
            } else if (listed_id(member) == listed_id(other)) {
                member = one;
            }
        }
    }
}

void Evening::follow(const Roster& roster) {
    changed_.clear();
    const auto look_up = [&](GuestId guest) {
        if (const GuestId listed = roster.listed_id(guest); listed != guest) {
            changed_[guest] = listed;
        } else if (guest != GuestId::nobody) {
            names_[guest] = roster.name_of(guest);
        }
    };
    std::ranges::for_each(guests_, look_up);
    for (const ProgrammeItem& act : programme_) {
        for (const std::vector<GuestId>& side : act.sides) {
            std::ranges::for_each(side, look_up);
        }
    }
    reckon();
}

void Evening::reckon() {
    here_.clear();
    for (const GuestId guest : guests_) {
        if (listed_id(guest) != GuestId::nobody && !has_guest(guest)) {
            here_.push_back(listed_id(guest));
        }
    }
    take_walkovers_back();
    for (ProgrammeItem& act : programme_) {
        while (act.format.kind == Format::tournament && act.has_begun() && !act.is_done() && !finished_ &&
               here_.size() >= fewest_guests) {
            const Sides two = still_here(sides_to_play(act));
            if (two.empty() || (!two[0].empty() && !two[1].empty())) {
                break;
            }
            ProgrammeItem::Bout& bout = act.is_under_way() ? act.bouts.back() : act.bouts.emplace_back();
            bout = {bout.round, true, two[0].empty(), true};
        }
    }
}

void Evening::take_walkovers_back() {
    for (ProgrammeItem& act : programme_) {
        std::erase_if(act.bouts,
                      [](const ProgrammeItem::Bout& bout) { return bout.provisional && bout.round.empty(); });
        if (!act.bouts.empty() && act.bouts.back().provisional) {
            act.bouts.back() = {act.bouts.back().round};
        }
    }
}

void Evening::confirm_walkovers() {
    for (ProgrammeItem& act : programme_) {
        for (ProgrammeItem::Bout& bout : act.bouts) {
            if (std::exchange(bout.provisional, false) && !bout.round.empty()) {
                drop(std::exchange(bout.round, {}));
            }
        }
    }
}

} // namespace parlour::party
