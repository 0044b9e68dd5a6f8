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

std::vector<AuditStep> audit_steps(const State& state, Seed seed);

/// Where the pawns stand after those steps. The rules move them sooner or later than the table sees it.
std::vector<int> pawns_after(const State& state, std::span<const AuditStep> steps);

} // namespace parlour::soqquadro
