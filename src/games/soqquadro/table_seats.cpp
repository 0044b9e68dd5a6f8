// Who comes to a table and who goes. A seat of the seating that the rules do not have yet is arriving.

#include "games/soqquadro/table.hpp"

#include "games/soqquadro/game_setup.hpp"
#include "party/names.hpp"
#include "party/party.hpp"

namespace parlour::soqquadro {

using party::GuestId;

void Table::read_seats(const Field& notes, party::Roster& roster) {
    std::vector<Player> all = players_of(setup(), state());
    const auto arriving =
        notes["arriving"].integer_or(std::size_t{0}, 0, std::int64_t{most_seats} - std::ssize(all));
    while (all.size() < places_.size() + arriving) {
        all.push_back({.colour = first_free_colour(all)});
    }
    seating_ = seating_of(all, notes, roster);
    fit_seats();
    for (const Field& seat : notes["leaving"].items_if_any()) {
        if (const auto id = seat.integer_or(most_seats, 0, most_seats); may_leave(id)) {
            places_[id].leaving = true;
        }
    }
}

void Table::fit_seats() {
    std::vector<party::Seat> seats = seating_.seats();
    for (SeatId id = 0; id < seats.size(); ++id) {
        const bool left = id < places_.size() && state().seats[id].left;
        seats[id].capacity = left ? 0 : std::max(seats[id].capacity, seats[id].guests.size());
    }
    seating_ = party::Seating(seating_.roster(), std::move(seats));
}

std::vector<Player> Table::players(const party::Seating& seats) const {
    std::vector<Player> all = players_of(setup(), state());
    while (all.size() < seats.seats().size()) {
        all.push_back({.colour = first_free_colour(all)});
    }
    for (SeatId id = 0; id < all.size(); ++id) {
        all[id].name = party::tidy_name(seats.label(id));
    }
    return all;
}

bool Table::is_playing(GuestId guest) const {
    const std::optional<SeatId> id = seating().seat_of(guest);
    return id && (*id >= places_.size() || !state().seats[*id].left);
}

bool Table::may_leave(SeatId id) const {
    std::vector<SeatId> staying;
    for (SeatId each = 0; each < places_.size(); ++each) {
        if (!state().seats[each].left && !places_[each].leaving) {
            staying.push_back(each);
        }
    }
    return staying.size() > 1 && std::ranges::count(staying, id) > 0;
}

Reply Table::queue(GuestId from, const command::Join& join) {
    party::Seating& seats = open_seating();
    if (seats.seats().size() >= most_seats || join.guests.size() > largest_team ||
        (from != GuestId::nobody && join.guests != std::vector{from}) ||
        std::ranges::any_of(join.guests, [this](GuestId guest) { return is_playing(guest); })) {
        return {};
    }
    party::Seat seat = seat_for({.colour = first_free_colour(players(seats))});
    seat.capacity = std::max(seat.capacity, join.guests.size());
    seats.add_seat(std::move(seat));
    for (const GuestId guest : join.guests) {
        seats.sit(guest, seats.seats().size() - 1);
    }
    return {true};
}

Reply Table::leave(command::Leave leave) {
    if (leave.seat < places_.size()) {
        places_[leave.seat].leaving = leave.leaving;
        return {true};
    }
    // Those behind it in the queue move up, and take other pawns.
    seating_.remove_seat(leave.seat);
    const std::vector<Player> all = players(seating_);
    for (SeatId id = leave.seat; id < all.size(); ++id) {
        seating_.set_id(id, seat_for(all[id]).id);
    }
    return {true};
}

Reply Table::assign(command::Sit sit) {
    if (session_.over() || sit.seat >= seating_.seats().size() ||
        (sit.seat < places_.size() && state().seats[sit.seat].left)) {
        return {};
    }
    const party::Seat& seat = seating_.seats()[sit.seat];
    if (sit.instead_of == GuestId::nobody && sit.guest != GuestId::nobody &&
        seating_.seat_of(sit.guest) != sit.seat) {
        if (seat.guests.size() >= largest_team) {
            return {};
        }
        seating_.set_capacity(sit.seat, std::max(seat.capacity, seat.guests.size() + 1));
    }
    seating_.sit(sit.guest, sit.seat, sit.instead_of);
    return {true};
}

bool Table::let_in() {
    const std::size_t before = places_.size();
    for (SeatId id = before; id < seating_.seats().size(); ++id) {
        play(Join{party::tidy_name(seating_.label(id))});
    }
    return places_.size() > before;
}

bool Table::let_out() {
    bool anybody = false;
    for (SeatId id = 0; id < places_.size(); ++id) {
        if (places_[id].leaving && play(Leave{id}).changed) {
            places_[id].leaving = false;
            anybody = true;
            fit_seats();
        }
    }
    return anybody;
}

Reply Table::end_search() {

    if (state().phase == Phase::search) {
        let_out();
    }
    paused_ = false;
    awaits_start_ = false;
    claims_.clear();
    outcome_.reset();
    return play(EndSearch{}, {Cue::alarm});
}

void Table::join_side(GuestId guest, const std::vector<GuestId>& side, party::Instant now) {
    const auto partner = std::ranges::find_if(side, [this](GuestId member) { return is_playing(member); });
    if (partner != side.end() && state().phase < Phase::audit) {
        assign({seating_.seat_of(*partner).value_or(0), guest});
    } else {
        join(guest, now);
    }
}

void Table::dismiss(GuestId guest, party::Instant /*now*/) {
    const std::optional<SeatId> seat = seating_.seat_of(guest);
    // One who searched to the end has earned their place.
    if (!seat || !is_playing(guest) || state().phase >= Phase::audit ||
        (*seat < places_.size() && places_[*seat].leaving)) {
        return;
    }
    if (seating_.named(*seat).size() == 1 && (*seat >= places_.size() || may_leave(*seat))) {
        leave({*seat});
    } else {
        stand(guest);
    }
}

Table::Company Table::staying() const {
    Company company{players(seating()), seating()};
    for (SeatId id = places_.size(); id-- > 0;) {
        if (state().seats[id].left || places_[id].leaving) {
            company.players.erase(company.players.begin() + static_cast<std::ptrdiff_t>(id));
            company.seating.remove_seat(id);
        }
    }
    return company;
}

void Table::store(party::Party& party) {
    deal_own_cards(party);
    if (dealt_cards_) {
        dealt_cards_->save(party.store());
    }
    // The set-up page opens with those who are here now. A party night draws its own teams.
    const Company next = staying();
    if (const Json seats = next.seating.write();
        std::exchange(staying_, seats) != seats && !label.try_out && !party.evening().has_round(label.id)) {
        const Lineup lineup = last_lineup(party).seated_as(next.players, next.seating);
        party.change_preferences([&](party::Preferences& changed) { lineup.remember(changed); });
    }
    party::Table::store(party);
}

std::optional<Record> Table::successor(party::Party& party, Seed seed) const {
    if (!session_.over()) {
        return std::nullopt;
    }
    const Company next = staying();
    Record record{
        .game = game(), .seed = seed, .table = notes_for_successor({{"cards", card_set_}, {"area", area_}})};
    record.table["guests"] = next.seating.write();
    Rules::write_setup(dealt_afresh(party, last_lineup(party).seated_as(next.players, next.seating)), record);
    return record;
}

} // namespace parlour::soqquadro
