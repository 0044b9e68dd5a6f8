#include "games/xob/raid/table.hpp"

namespace parlour::xob::raid {

party::Script demonstration(const party::Cast& cast) {
    using namespace std::chrono_literals;
    // It throws two treasures, and then an eater.
    constexpr Seed seed = 272;
    const auto roll = [](party::Instant::Span at) { return party::move_at<Table>(at, group::Next{}); };
    const auto pick = [&](party::Instant::Span at, std::size_t seat, std::size_t option) {
        return party::move_at<Table>(at, group::Pick{seat, option}, cast.guests.at(seat));
    };
    return {group::new_game(Rules::name, {.guests = cast.guests, .countdown = 0}, cast.roster, seed),
            {{4400ms, {roll(1200ms)}},
             {3400ms, {pick(900ms, 1, stay), pick(1600ms, 2, stay), pick(2300ms, 3, stay)}},
             {3400ms, {pick(0ms, 0, go_home)}},
             {5400ms, {roll(0ms), pick(2600ms, 1, go_home), pick(2900ms, 2, stay), pick(3200ms, 3, stay)}},
             {4400ms, {roll(0ms)}},
             {3000ms}}};
}

} // namespace parlour::xob::raid
