#pragma once

#include "games/soqquadro/audit.hpp"
#include "party/roster.hpp"

namespace parlour::soqquadro {

/// The two choices in a vote on a find. In the vote for the find of the night, a choice is a seat.
inline constexpr std::size_t it_fits = 0;
inline constexpr std::size_t it_is_wrong = 1;

/// One vote for each person, whatever names they have had.
class Ballot {
public:
    static Ballot read(const Field& list, const party::Roster& roster);
    Json write(const party::Roster& roster) const;

    void cast(const party::Roster& roster, party::GuestId guest, std::size_t choice);
    std::optional<std::size_t> choice_of(const party::Roster& roster, party::GuestId guest) const;
    bool empty() const { return votes_.empty(); }

private:
    std::vector<std::pair<party::GuestId, std::size_t>> votes_;
};

/// A doubt about one find.
struct Objection {
    SeatId seat = 0;
    std::size_t find = 0;
    /// Nobody for the host.
    party::GuestId by = party::GuestId::nobody;
    Ballot ballot = {};
    bool upheld = false;
};

/// What the room has said in an audit. The rules hear only which finds are rejected.
struct Jury {
    /// Leaves out whatever does not fit the game.
    static Jury read(const Field& notes, const State& state, const party::Roster& roster);
    Json write(const party::Roster& roster) const;

    /// The settled objection to a find, or null.
    const Objection* settled_on(SeatId seat, std::size_t find) const;
    void settle(const Objection& objection);
    bool has_survived(const State& state, SeatId seat, std::size_t find) const;
    /// What a seat puts up for the find of the night: its own choice, or one that survived a vote, or its
    /// hardest.
    std::optional<std::size_t> entry_of(const Setup& setup, const State& state, SeatId seat) const;
    /// Its votes, if the seat has the find of the night. Equals share it.
    int winning_votes(SeatId seat) const;

    std::optional<Objection> open;
    std::vector<Objection> settled;
    std::map<SeatId, std::size_t> entries;
    Ballot favourite;
    /// For each seat, once the votes for the find of the night have been counted.
    std::vector<int> count;
};

} // namespace parlour::soqquadro
