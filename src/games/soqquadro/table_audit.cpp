// How a table goes through its audit: objections, votes, and the find of the night.

#include "engine/limits.hpp"
#include "games/soqquadro/table.hpp"

namespace parlour::soqquadro {

using party::GuestId;
using party::Reach;

void Table::read_audit(const Field& notes) {
    if (state().phase < Phase::audit) {
        return;
    }
    jury_ = Jury::read(notes["jury"], state(), seating_.roster());
    if (state().phase == Phase::audit) {
        const std::vector<AuditStep> steps = audit_steps(state(), session_.seed());
        const auto saved = notes["audit_step"].integer_or(std::size_t{0}, 0, limits::seed);
        step_ =
            *std::ranges::lower_bound(steps, std::min(saved, steps.back().number), {}, &AuditStep::number);
    }
    if (jury_.open && (step_.kind != AuditStep::finds || step_.seat != jury_.open->seat ||
                       state().seats[step_.seat].found[jury_.open->find].rejected)) {
        jury_.open.reset();
    }
    if (state().phase == Phase::audit && step_.kind != AuditStep::favourite) {
        jury_.count.clear();
    }
}

std::vector<Voter> Table::voters() const {
    const Objection* objection = shown_objection();
    const Ballot& ballot = objection != nullptr ? objection->ballot : jury_.favourite;
    std::vector<Voter> all;
    for (const GuestId guest : seating_.guests()) {
        std::optional<std::size_t> choice = ballot.choice_of(seating_.roster(), guest);
        // A find may have been rejected since it was voted for.
        choice = choice && std::ranges::count(choices_of(guest), *choice) > 0 ? choice : std::nullopt;
        if (is_playing(guest)) {
            all.push_back({guest, attendance_.reach_of(guest), choice});
        }
    }
    return all;
}

std::vector<std::size_t> Table::choices_of(GuestId guest) const {
    if (shown_objection() != nullptr) {
        return {it_fits, it_is_wrong};
    }
    std::vector<std::size_t> seats;
    for (SeatId id = 0; id < places_.size() && step_.kind == AuditStep::favourite; ++id) {
        if (!standing_finds(state().seats[id]).empty()) {
            seats.push_back(id);
        }
    }
    // Between two, that would leave nothing to choose.
    if (seats.size() > 2 && guest != GuestId::nobody) {
        std::erase(seats, seating_.seat_of(guest).value_or(most_seats));
    }
    return seats;
}

bool Table::room_votes() const {
    return std::ranges::any_of(
        voters(), [](const Voter& voter) { return voter.reach >= Reach::awaited || voter.choice; });
}

std::vector<int> Table::count_votes() const {
    std::vector<int> count(shown_objection() != nullptr ? 2 : places_.size());
    for (const Voter& voter : voters()) {
        if (voter.choice) {
            ++count[*voter.choice];
        }
    }
    return count;
}

bool Table::is_vote_open() const {
    return jury_.open || (step_.kind == AuditStep::favourite && jury_.count.empty() && !session_.over());
}

const Objection* Table::shown_objection() const {
    if (verdict_until_) {
        return &jury_.settled.back();
    }
    return jury_.open ? &*jury_.open : nullptr;
}

void Table::offer_audit(party::Offers<Command>& all, GuestId guest) const {
    const bool is_host = guest == GuestId::nobody;
    if (scene() != Scene::audit || (!is_host && !is_playing(guest))) {
        return;
    }
    if (step_.kind == AuditStep::finds && shown_objection() == nullptr) {
        const std::vector<Find>& found = state().seats[step_.seat].found;
        for (std::size_t find = 0; find < found.size(); ++find) {
            all.add(command::Object{find},
                    is_host || (!found[find].rejected && jury_.settled_on(step_.seat, find) == nullptr));
        }
    }
    if (!is_vote_open()) {
        return;
    }
    const auto offer_votes_of = [&](GuestId voter) {
        std::ranges::for_each(choices_of(voter),
                              [&](std::size_t choice) { all.add(command::Vote{voter, choice}); });
    };
    if (room_votes()) {
        for (const Voter& voter : voters()) {
            if (is_host ? voter.reach <= Reach::away : seating_.roster().same(voter.guest, guest)) {
                offer_votes_of(voter.guest);
            }
        }
    } else if (is_host && !jury_.open) {
        offer_votes_of(GuestId::nobody);
    }
    for (SeatId id = 0; id < places_.size() && !jury_.open; ++id) {
        all.add(command::EnterAnother{id},
                may_act_for(guest, id) && standing_finds(state().seats[id]).size() > 1);
    }
}

Reply Table::object(GuestId guest, std::size_t find) {
    if (state().seats[step_.seat].found[find].rejected) {
        return play(Restore{step_.seat, find});
    }
    jury_.open = Objection{step_.seat, find, guest};
    return {true};
}

Reply Table::vote(GuestId from, command::Vote vote, party::Instant now) {
    if (vote.guest == GuestId::nobody) {
        jury_.count.assign(places_.size(), 0);
        jury_.count[vote.choice] = 1;
        return {true};
    }
    (jury_.open ? jury_.open->ballot : jury_.favourite).cast(seating_.roster(), vote.guest, vote.choice);
    // The laptop steps through a guest's choices, so its vote may not be the one that is meant.
    if (from != GuestId::nobody) {
        close_vote_if_complete(now);
    }
    return {true};
}

Reply Table::enter_another(SeatId seat) {
    const std::vector<std::size_t> finds = standing_finds(state().seats[seat]);
    const auto following =
        std::ranges::upper_bound(finds, jury_.entry_of(setup(), state(), seat).value_or(0));
    jury_.entries[seat] = following == finds.end() ? finds.front() : *following;
    return {true};
}

Reply Table::attend(const party::Attend& attending, party::Instant now) {
    const party::Attend before = std::exchange(attendance_, attending);
    // Only a wait that has run out ends a vote. After a restart the phones come back one by one.
    if (is_vote_open() && std::ranges::any_of(voters(), [&](const Voter& voter) {
            return !voter.choice && voter.reach == Reach::away && before.reach_of(voter.guest) > Reach::away;
        })) {
        close_vote_if_complete(now);
    }
    return {before != attending};
}

void Table::close_vote_if_complete(party::Instant now) {
    // Those who play at the laptop have a say too, and only the host knows when they have had it.
    for (SeatId id = 0; id < places_.size(); ++id) {
        if (!state().seats[id].left && seating_.named(id).empty()) {
            return;
        }
    }
    const std::vector<Voter> all = voters();
    if (std::ranges::count(all, Reach::online, &Voter::reach) > 0 &&
        std::ranges::all_of(all,
                            [](const Voter& voter) { return voter.choice || voter.reach == Reach::away; })) {
        close_vote(now);
    }
}

bool Table::close_vote(party::Instant now) {
    const std::vector<int> count = count_votes();
    if (std::ranges::max(count) == 0) {
        return false;
    }
    if (jury_.open) {
        settle_objection(count[it_is_wrong] > count[it_fits]);
        verdict_until_ = now.steady + verdict_time;
    } else {
        jury_.count = count;
    }
    return true;
}

Reply Table::settle_objection(bool upheld) {
    Objection objection = *std::exchange(jury_.open, std::nullopt);
    objection.upheld = upheld && play(Reject{objection.seat, objection.find}).changed;
    jury_.settle(objection);
    return {true};
}

Reply Table::next_in_audit(party::Instant now) {
    if (std::exchange(verdict_until_, std::nullopt) || (is_vote_open() && close_vote(now)) ||
        std::exchange(jury_.open, std::nullopt)) {
        return {true};
    }
    const std::vector<AuditStep> steps = audit_steps(state(), session_.seed());
    const auto following = std::ranges::upper_bound(steps, step_.number, {}, &AuditStep::number);
    if (following == steps.end()) {
        return play(Finish{});
    }
    step_ = *following;
    return {true};
}

Reply Table::back() {
    if (shown_objection() != nullptr || !jury_.count.empty()) {
        verdict_until_.reset();
        jury_.open.reset();
        jury_.count.clear();
        return {true};
    }
    const std::vector<AuditStep> steps = audit_steps(state(), session_.seed());
    step_ = *std::prev(std::ranges::lower_bound(steps, step_.number, {}, &AuditStep::number));
    return {true};
}

void Table::show_audit(TableView& view) const {
    const std::vector<AuditStep> steps = audit_steps(state(), session_.seed());
    AuditView& audit = view.audit;
    audit = {.kind = step_.kind,
             .seat = step_.kind == AuditStep::opening ? steps.front().seat : step_.seat,
             .is_last = step_.number == steps.back().number,
             .room_votes = room_votes(),
             .voters = voters(),
             .count = jury_.count.empty() ? count_votes() : jury_.count,
             .decided = verdict_until_ || !jury_.count.empty()};
    if (const Objection* objection = shown_objection()) {
        audit.doubted = objection->find;
        audit.objector = seating_.roster().listed_id(objection->by);
    }
    const std::vector<int> pawns = pawns_at(state(), session_.seed(), step_);
    for (SeatId id = 0; id < pawns.size(); ++id) {
        view.seats[id].pawn = pawns[id];
    }
}

party::Feats Table::feats_in_audit(SeatId id, GuestId guest) const {
    party::Feats feats{{feat::find_of_the_night, jury_.winning_votes(id)}};
    for (const Objection& objection : jury_.settled) {
        if (objection.seat == id) {
            feats[feat::finds_defended] += jury_.has_survived(state(), id, objection.find) ? 1 : 0;
        } else if (guest != GuestId::nobody && seating_.roster().same(objection.by, guest) &&
                   objection.upheld && state().seats[objection.seat].found[objection.find].rejected) {
            ++feats[feat::objections_upheld];
        }
    }
    std::erase_if(feats, [](const auto& figure) { return figure.second == 0; });
    return feats;
}

} // namespace parlour::soqquadro
