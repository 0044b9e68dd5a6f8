#include "games/soqquadro/audit.hpp"

namespace parlour::soqquadro {
namespace {

bool is_eventful(const Setup& setup, const Seat& seat, AuditStep::Kind kind) {
    switch (kind) {
    case AuditStep::tally: return seat.walked > sum_of_finds(setup, seat);
    case AuditStep::match: return !seat.left;
    case AuditStep::discards: return seat.discards > 0;
    case AuditStep::opening: break;
    }
    return true;
}

} // namespace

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

std::vector<std::size_t> eventful_steps(const Setup& setup, const State& state, Seed seed) {
    const std::vector<AuditStep> steps = audit_steps(state, seed);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < steps.size(); ++place) {
        if (is_eventful(setup, state.seats[steps[place].seat], steps[place].kind)) {
            places.push_back(place);
        }
    }
    return places;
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
