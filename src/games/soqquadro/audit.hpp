#pragma once

#include "games/soqquadro/game.hpp"

namespace parlour::soqquadro {

/// The audit takes one seat at a time, with all of its finds, and ends with the find of the night.
struct AuditStep {
    enum Kind : std::uint8_t { opening, finds, favourite };

    Kind kind = opening;
    SeatId seat = 0;
    /// How a save names it. The opening is 0, and each seat takes a number for each find and two more, of
    /// which this is the last.
    std::size_t number = 0;

    bool operator==(const AuditStep&) const = default;
};

/// Those in which something happens.
std::vector<AuditStep> audit_steps(const State& state, Seed seed);
/// Where the pawns stand at a step. The rules move them sooner or later than the table sees it.
std::vector<int> pawns_at(const State& state, Seed seed, const AuditStep& step);
/// The seat's finds that could be the find of the night.
std::vector<std::size_t> standing_finds(const Seat& seat);

} // namespace parlour::soqquadro
