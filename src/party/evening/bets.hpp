#pragma once

#include "party/roster.hpp"

#include <optional>

namespace parlour::party {

/// Who backs which team of a tournament. It keeps the ids that it was given, so a merge can be undone. Of one
/// person's bets, the latest stands.
class Bets {
public:
    /// For having backed the winners.
    static constexpr int points = 1;

    /// The field may be missing. Throws a Fault that names the place.
    static Bets read(const Field& field, std::size_t sides);
    Json write() const;

    void place(GuestId guest, std::size_t side);
    bool is_empty() const { return placed_.empty(); }
    std::optional<std::size_t> side_of(GuestId guest, const Roster& roster) const;
    /// Each person on the list once, by the id under which they bet.
    std::vector<GuestId> backers_of(std::size_t side, const Roster& roster) const;

    /// Some of the final has been seen. That stays so even if it is taken back, or begun again.
    bool closed = false;

private:
    struct Bet {
        GuestId guest;
        std::size_t side;
    };

    /// The latest first.
    std::vector<Bet> placed_;
};

} // namespace parlour::party
