#include "games/xob/raid/table.hpp"

namespace parlour::xob::raid {

group::Question Table::question() const {
    const State& now = position();
    const bool uneventful =
        now.last.kind == Happening::reveal ? now.last.seats.none() : now.haul == 0 && now.battle == 0;
    const int pause = now.last.ends_trip ? 5000 : (uneventful ? 1800 : 3000);
    group::Question asked{
        .options = now.choice_due ? 2U : 0U, .usual = stay, .pause = std::chrono::milliseconds(pause)};
    for (std::size_t seat = 0; seat < crowd().size(); ++seat) {
        if (now.choice_due && now.aboard[seat] && !now.going[seat]) {
            asked.choosers.push_back(seat);
        } else if (crowd().is_here(seat) && !now.aboard[seat]) {
            asked.onlookers.push_back(seat);
        }
    }
    return asked;
}

std::size_t Table::robot_pick(std::size_t /*seat*/, Random random) const {
    // It weighs what a throw may cost against about what one brings, and its nerve varies.
    const State& now = position();
    const int risk = now.haul * static_cast<int>(now.deadly_spots().size());
    return risk > (100 + random.below(120)) * now.multiplier() ? go_home : stay;
}

party::Feats Table::feats_of(std::size_t seat) const {
    const State::Deeds& deeds = position().deeds.at(seat);
    return {{feat::boldest_raid, deeds.best_haul},
            {feat::lost_haul, deeds.worst_loss},
            {feat::eaten, deeds.eaten},
            {feat::burnt, deeds.burnt},
            {feat::first_home, deeds.first_home},
            {feat::close_shave, deeds.close_shaves},
            {feat::lone_rider, deeds.lone_throws}};
}

void Table::reveal(const group::Picks& picks) {
    for (const std::size_t seat : question().choosers) {
        if (picks[seat] != stay) {
            act(GoHome{seat});
        }
    }
    act(group::Reveal{});
}

} // namespace parlour::xob::raid
