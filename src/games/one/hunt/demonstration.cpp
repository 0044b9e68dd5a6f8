#include "games/one/hunt/table.hpp"

namespace parlour::one::hunt {

party::Script demonstration(const party::Cast& cast) {
    using namespace std::chrono_literals;
    // Its first throw lights the floor, a cheese and a trap.
    constexpr Seed seed = 3;
    const auto pick = [&](party::Instant::Span at, std::size_t seat, std::size_t option) {
        return party::move_at<Table>(at, group::Pick{seat, option}, cast.guests.at(seat));
    };
    return {group::new_game(Rules::name, {.guests = cast.guests, .countdown = 0}, cast.roster, seed),
            {{3200ms},
             {3300ms, {party::move_at<Table>(200ms, group::Next{})}},
             {4500ms, {pick(1000ms, 0, 1), pick(2400ms, 1, 0), pick(3200ms, 2, 1)}},
             {6000ms, {pick(0ms, 3, 2)}},
             {3600ms},
             {3400ms, {party::move_at<Table>(300ms, group::Next{})}}}};
}

} // namespace parlour::one::hunt
