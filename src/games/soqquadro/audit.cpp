#include "games/soqquadro/audit.hpp"

namespace parlour::soqquadro {
namespace {

std::vector<AuditStep> step_of_every_seat(const State& state, Seed seed) {
    const std::size_t seats = state.seats.size();
    const SeatId first = first_audited(seed, seats);
    std::vector<AuditStep> steps;
    for (std::size_t turn = 0, number = 0; turn < seats; ++turn) {
        const SeatId seat = (first + turn) % seats;
        number += state.seats[seat].found.size() + 2;
        steps.push_back({AuditStep::finds, seat, number});
    }
    return steps;
}

} // namespace

std::vector<AuditStep> audit_steps(const State& state, Seed seed) {
    const std::vector<AuditStep> all = step_of_every_seat(state, seed);
    std::vector<AuditStep> steps(1);
    std::ranges::copy_if(all, std::back_inserter(steps), [&](const AuditStep& step) {
        const Seat& seat = state.seats[step.seat];
        return !seat.left && (!seat.found.empty() || seat.discards > 0);
    });
    steps.front().seat = steps.size() > 1 ? steps[1].seat : 0;
    if (std::ranges::count_if(state.seats, [](const Seat& seat) { return !standing_finds(seat).empty(); }) >
        1) {
        steps.push_back({AuditStep::favourite, 0, all.back().number + 1});
    }
    return steps;
}

std::vector<int> pawns_at(const State& state, Seed seed, const AuditStep& step) {
    std::vector<int> pawns(state.seats.size());
    for (const AuditStep& own : step_of_every_seat(state, seed)) {
        const Seat& seat = state.seats[own.seat];
        pawns[own.seat] = own.number <= step.number ? box_after_discards(seat) : seat.walked;
    }
    return pawns;
}

std::vector<std::size_t> standing_finds(const Seat& seat) {
    std::vector<std::size_t> finds;
    for (std::size_t find = 0; find < seat.found.size() && !seat.left; ++find) {
        if (!seat.found[find].rejected) {
            finds.push_back(find);
        }
    }
    return finds;
}

} // namespace parlour::soqquadro
