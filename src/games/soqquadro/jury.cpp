#include "games/soqquadro/jury.hpp"

#include "party/result.hpp"

namespace parlour::soqquadro {
namespace {

party::GuestId read_juror(const Field& field, const party::Roster& roster) {
    const party::GuestMention mention = party::GuestMention::read(field);
    if (roster.knows(mention.id)) {
        return mention.id;
    }
    const party::Guest* namesake = roster.find_name(mention.name);
    return namesake != nullptr ? namesake->id : party::GuestId::nobody;
}

/// Nothing, unless it is an index below `count`.
std::optional<std::size_t> read_index(const Field& field, std::size_t count) {
    const std::size_t index = field.integer_or(count, 0, static_cast<std::int64_t>(count));
    return index < count ? std::optional(index) : std::nullopt;
}

std::optional<Objection> read_objection(const Field& field, const State& state, const party::Roster& roster) {
    const std::optional<SeatId> seat = read_index(field["seat"], state.seats.size());
    const std::optional<std::size_t> find =
        seat ? read_index(field["card"], state.seats[*seat].found.size()) : std::nullopt;
    if (!find) {
        return std::nullopt;
    }
    return Objection{*seat, *find, read_juror(field["by"], roster), Ballot::read(field["votes"], roster),
                     field["upheld"].boolean_or(false)};
}

Json write_objection(const Objection& objection, const party::Roster& roster) {
    return {{"seat", objection.seat},
            {"card", objection.find},
            {"by", roster.mention(objection.by).write()},
            {"votes", objection.ballot.write(roster)},
            {"upheld", objection.upheld}};
}

} // namespace

Ballot Ballot::read(const Field& list, const party::Roster& roster) {
    Ballot ballot;
    for (const Field& vote : list.items_if_any()) {
        const party::GuestId guest = read_juror(vote["guest"], roster);
        if (const std::optional<std::size_t> choice = read_index(vote["for"], most_seats);
            choice && guest != party::GuestId::nobody) {
            ballot.cast(roster, guest, *choice);
        }
    }
    return ballot;
}

Json Ballot::write(const party::Roster& roster) const {
    Json list = Json::array();
    for (const auto& [guest, choice] : votes_) {
        list.push_back({{"guest", roster.mention(guest).write()}, {"for", choice}});
    }
    return list;
}

void Ballot::cast(const party::Roster& roster, party::GuestId guest, std::size_t choice) {
    std::erase_if(votes_, [&](const auto& vote) { return roster.same(vote.first, guest); });
    votes_.emplace_back(guest, choice);
}

std::optional<std::size_t> Ballot::choice_of(const party::Roster& roster, party::GuestId guest) const {
    const auto own =
        std::ranges::find_if(votes_, [&](const auto& vote) { return roster.same(vote.first, guest); });
    return own == votes_.end() ? std::nullopt : std::optional(own->second);
}

Jury Jury::read(const Field& notes, const State& state, const party::Roster& roster) {
    Jury jury{.open = read_objection(notes["objection"], state, roster),
              .favourite = Ballot::read(notes["votes"], roster)};
    for (const Field& field : notes["settled"].items_if_any()) {
        if (const std::optional<Objection> objection = read_objection(field, state, roster)) {
            jury.settle(*objection);
        }
    }
    for (const Field& entry : notes["entries"].items_if_any()) {
        if (const std::optional<Objection> place = read_objection(entry, state, roster)) {
            jury.entries[place->seat] = place->find;
        }
    }
    for (const Field& votes : notes["count"].items_if_any()) {
        const SeatId seat = jury.count.size();
        const bool has_entry = seat < state.seats.size() && !standing_finds(state.seats[seat]).empty();
        jury.count.push_back(has_entry ? votes.integer_or(0, 0, party::highest_count) : 0);
    }
    if (jury.count.size() != state.seats.size() || std::ranges::max(jury.count) == 0) {
        jury.count.clear();
    }
    return jury;
}

Json Jury::write(const party::Roster& roster) const {
    Json notes = Json::object();
    if (open) {
        notes["objection"] = write_objection(*open, roster);
    }
    for (const Objection& objection : settled) {
        notes["settled"].push_back(write_objection(objection, roster));
    }
    for (const auto& [seat, find] : entries) {
        notes["entries"].push_back({{"seat", seat}, {"card", find}});
    }
    if (!favourite.empty()) {
        notes["votes"] = favourite.write(roster);
    }
    if (!count.empty()) {
        notes["count"] = count;
    }
    return notes;
}

const Objection* Jury::settled_on(SeatId seat, std::size_t find) const {
    const auto found = std::ranges::find_if(settled, [=](const Objection& objection) {
        return objection.seat == seat && objection.find == find;
    });
    return found == settled.end() ? nullptr : &*found;
}

void Jury::settle(const Objection& objection) {
    std::erase_if(settled, [&](const Objection& earlier) {
        return earlier.seat == objection.seat && earlier.find == objection.find;
    });
    settled.push_back(objection);
}

bool Jury::has_survived(const State& state, SeatId seat, std::size_t find) const {
    const Objection* objection = settled_on(seat, find);
    return objection != nullptr && !objection->upheld && !state.seats[seat].found[find].rejected;
}

std::optional<std::size_t> Jury::entry_of(const Setup& setup, const State& state, SeatId seat) const {
    const std::vector<std::size_t> finds = standing_finds(state.seats[seat]);
    if (finds.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(finds, {}, [&](std::size_t find) {
        return std::tuple(entries.contains(seat) && entries.at(seat) == find, has_survived(state, seat, find),
                          setup.cards[state.seats[seat].found[find].card].value());
    });
}

int Jury::winning_votes(SeatId seat) const {
    return seat < count.size() && count[seat] == std::ranges::max(count) ? count[seat] : 0;
}

} // namespace parlour::soqquadro
