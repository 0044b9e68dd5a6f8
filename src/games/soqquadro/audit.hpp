#pragma once

#include "games/soqquadro/game.hpp"

namespace parlour::soqquadro {

/// The audit goes one step at a time: for each seat its tally, each of its matches, and its discards.
struct AuditStep {
    enum Kind : std::uint8_t { opening, tally, match, discards };

    Kind kind = opening;
    SeatId seat = 0;
    std::size_t find = 0;
};

/// Every step, shown or not. A save counts its place in these.
std::vector<AuditStep> audit_steps(const State& state, Seed seed);
/// The places of the steps that are shown: the opening, and those that move a pawn or ask for a verdict.
std::vector<std::size_t> eventful_steps(const Setup& setup, const State& state, Seed seed);

/// Where the pawns stand after those steps. The rules move them sooner or later than the table sees it.
std::vector<int> pawns_after(const State& state, std::span<const AuditStep> steps);

} // namespace parlour::soqquadro
