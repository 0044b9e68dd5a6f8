#include "party/table.hpp"

#include "party/party.hpp"

namespace parlour::party {

RoundLabel RoundLabel::read(const Field& notes) {
    RoundLabel label{notes["round"].text_or(), notes["played"].integer_or(std::int64_t{0}, 0, limits::seed),
                     notes["try_out"].boolean_or(false)};
    // It names a file.
    if (label.id.size() > 32 || label.id.find_first_not_of("0123456789abcdef") != std::string::npos) {
        label.id.clear();
    }
    return label;
}

void RoundLabel::write(Json& notes) const {
    for (const char* key : {"round", "played", "try_out"}) {
        notes.erase(key);
    }
    if (!id.empty()) {
        notes["round"] = id;
    }
    if (played > 0) {
        notes["played"] = played;
    }
    if (try_out) {
        notes["try_out"] = true;
    }
}

void Table::store(Party& party) {
    party.save(*this);
}

Seating& Table::open_seating() {
    if (!progress().closed) {
        return seating_;
    }
    return next_seating_ ? *next_seating_ : next_seating_.emplace(seating_);
}

Json Table::common_notes() const {
    Json notes = {{"guests", seating_.write()}};
    label.write(notes);
    return notes;
}

Json Table::notes_for_successor(Json notes) const {
    notes["guests"] = seating().write();
    RoundLabel{.try_out = label.try_out}.write(notes);
    return notes;
}

std::span<Result::Player> Table::add_players(Result& result, std::initializer_list<std::size_t> seats,
                                             bool won, std::optional<int> merit) const {
    const std::size_t first = result.players.size();
    bool anybody = false;
    for (const std::size_t seat : seats) {
        // By the ids with which they sat down, as a merge may be undone. The guest book counts a person once.
        for (const GuestId guest : seating_.seats().at(seat).guests) {
            if (seating_.roster().find(guest) != nullptr) {
                anybody = true;
                result.players.push_back({guest, won, merit});
            }
        }
    }
    if (!anybody) {
        result.players.push_back({GuestId::nobody, won, merit});
    }
    return std::span(result.players).subspan(first);
}

} // namespace parlour::party
