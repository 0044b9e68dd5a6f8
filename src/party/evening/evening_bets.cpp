// When a guest may back a team, and what that earns.
#include "party/evening/evening.hpp"
#include "party/evening/fortunes.hpp"

namespace parlour::party {

std::vector<std::size_t> Evening::teams_to_back(GuestId guest) const {
    const std::optional<std::size_t> index = current();
    if (!index || !has_guest(guest)) {
        return {};
    }
    const ProgrammeItem& act = programme_[*index];
    if (act.format.kind != Format::tournament || !act.has_begun() || act.bets.closed) {
        return {};
    }
    for (const std::vector<GuestId>& side : act.is_under_way() ? still_here(sides_to_play(act)) : Sides()) {
        if (std::ranges::count(side, listed_id(guest)) > 0) {
            return {};
        }
    }
    return act.bracket().still_in(1);
}

bool Evening::back(GuestId guest, std::size_t side) {
    const bool allowed = std::ranges::count(teams_to_back(guest), side) > 0;
    if (allowed) {
        programme_.at(current().value_or(0)).bets.place(guest, side);
    }
    return allowed;
}

bool Evening::is_open_final(const ProgrammeItem& act, const std::string& round) {
    return act.format.kind == Format::tournament && !act.bets.closed && act.is_under_way() &&
           act.bouts.back().round == round && act.bracket().next_match() == 1;
}

bool Evening::closes_bets(const std::string& round) const {
    return std::ranges::any_of(programme_,
                               [&](const ProgrammeItem& act) { return is_open_final(act, round); });
}

void Evening::close_bets(const std::string& round) {
    for (ProgrammeItem& act : programme_) {
        act.bets.closed = act.bets.closed || is_open_final(act, round);
    }
}

Result backers_prize(const ProgrammeItem& act, const Roster& roster) {
    Result prize{.round = "backers/" + std::to_string(act.seed),
                 .category = {},
                 .players = {},
                 .points = Bets::points,
                 .prize = true};
    if (act.format.kind == Format::tournament && act.is_done() &&
        std::ranges::none_of(act.bouts, &ProgrammeItem::Bout::provisional)) {
        for (const GuestId guest : act.bets.backers_of(act.bracket().at(1).value_or(0), roster)) {
            prize.players.push_back({.guest = guest, .won = true, .feats = {{fortune::tipster, 1}}});
        }
    }
    return prize;
}

} // namespace parlour::party
