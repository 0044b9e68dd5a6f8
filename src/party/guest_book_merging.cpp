// How a guest book takes in another: a backup's, or one that an earlier release kept.
#include "party/guest_book.hpp"

namespace parlour::party {
namespace {

GuestId person_behind(GuestId id, const Roster& roster) {
    return roster.find(id) == nullptr ? id : roster.listed_id(id);
}

std::map<GuestId, Tallies> totals_by_person(const OlderTotals& totals, const Roster& roster) {
    std::map<GuestId, Tallies> all;
    for (const auto& [id, games] : totals.accounts) {
        for (const auto& [game, tally] : games) {
            all[person_behind(id, roster)][game].add(tally);
        }
    }
    return all;
}

} // namespace

void GuestBook::take_in_guests(const Roster& other) {
    std::set<GuestId> removed_here;
    for (const Guest& guest : roster_.entries()) {
        if (guest.removed) {
            removed_here.insert(guest.id);
        }
    }
    for (const Guest& guest : other.entries()) {
        if (!roster_.knows(guest.id) || (guest.listed() && removed_here.contains(guest.id))) {
            roster_.restore(guest);
        }
    }
}

void GuestBook::take_in_totals(const Ledger& other, bool same_evening) {
    const OlderTotals& own = ledger_.older();
    OlderTotals raised{.accounts = {},
                       .dice = other.older().dice,
                       .rounds = other.older().rounds,
                       .tonight = {},
                       .best_runs = {}};
    // One person may have several ids here, and others there.
    std::map<GuestId, Tallies> here = totals_by_person(own, roster_);
    for (const auto& [person, games] : totals_by_person(other.older(), roster_)) {
        Tallies account = own.accounts.contains(person) ? own.accounts.at(person) : Tallies();
        for (auto [game, tally] : games) {
            for (int Tally::* count : {&Tally::rounds, &Tally::wins, &Tally::choices, &Tally::best_choices}) {
                tally.*count = account[game].*count + std::max(0, tally.*count - here[person][game].*count);
            }
            Tally sum = here[person][game];
            sum.raise_to(games.at(game));
            if (sum != here[person][game]) {
                raised.accounts[person][game] = tally;
            }
        }
    }
    if (same_evening && ledger_.evening() == Ledger::first_evening &&
        other.evening() == Ledger::first_evening && own.tonight.empty()) {
        raised.tonight = other.older().tonight;
        raised.best_runs = other.older().best_runs;
    }
    ledger_.raise_older(raised);
}

void GuestBook::take_in(const GuestBook& other) {
    take_in_guests(other.roster_);
    if (other.last_played() - last_played() >= evening_seconds) {
        start_evening();
    }
    ledger_.set_last_played(std::max(last_played(), other.last_played()));
    const bool same_evening = last_played() - other.last_played() < evening_seconds;
    for (Ledger::Round round : other.ledger_.rounds()) {
        if (!round.result.round.empty() && !has_counted(round.result.round)) {
            round.evening = same_evening && round.evening == other.ledger_.evening() ? ledger_.evening() : 0;
            ledger_.add(std::move(round));
        } else if (const Ledger::Round* own = ledger_.find(round.result.round);
                   own != nullptr && own->result.players.size() == 1 && round.result.players.size() == 1 &&
                   own->result.players[0].guest == GuestId::nobody) {
            // It has been claimed there.
            Result claimed = own->result;
            claimed.players[0].guest = round.result.players[0].guest;
            ledger_.correct(std::move(claimed));
        }
    }
    take_in_totals(other.ledger_, same_evening);
}

} // namespace parlour::party
