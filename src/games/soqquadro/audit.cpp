#include "games/soqquadro/audit.hpp"

namespace parlour::soqquadro {

std::vector<AuditStep> audit_steps(const State& state, Seed seed) {
    const std::size_t seats = state.seats.size();
    const SeatId first = first_audited(seed, seats);
    std::vector<AuditStep> all{{AuditStep::opening, first}};
    for (std::size_t turn = 0; turn < seats; ++turn) {
        const SeatId seat = (first + turn) % seats;
        all.push_back({AuditStep::tally, seat});
        for (std::size_t find = 0; find < state.seats[seat].found.size(); ++find) {
            all.push_back({AuditStep::match, seat, find});
        }
        all.push_back({AuditStep::discards, seat});
    }
    return all;
}

std::vector<int> pawns_after(const State& state, std::span<const AuditStep> steps) {
    std::vector<int> pawns(state.seats.size());
    std::ranges::transform(state.seats, pawns.begin(), &Seat::walked);
    for (const AuditStep& step : steps) {
        const Seat& seat = state.seats[step.seat];
        if (step.kind != AuditStep::opening) {
            pawns[step.seat] = step.kind == AuditStep::discards ? box_after_discards(seat) : seat.pawn;
        }
    }
    return pawns;
}

} // namespace parlour::soqquadro
