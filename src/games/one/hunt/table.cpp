#include "games/one/hunt/table.hpp"

namespace parlour::one::hunt {

group::Question Table::question() const {
    const std::optional<Run>& open = position().open;
    group::Question asked{.pause = std::chrono::milliseconds(position().last ? 5500 : 2000)};
    if (open) {
        asked.options = open->dice.size();
        asked.lead = open->mouse;
        for (std::size_t seat = 0; seat < open->picks.size(); ++seat) {
            if (crowd().is_here(seat) && open->picks[seat] == 0) {
                asked.choosers.push_back(seat);
            }
        }
    }
    return asked;
}

std::size_t Table::robot_pick(std::size_t seat, Random random) const {
    // A cat is drawn to high stakes, and so a mouse shuns them.
    const Run run = position().open.value_or(Run());
    std::vector<std::size_t> lots;
    for (std::size_t option = 0; option < run.dice.size(); ++option) {
        const auto stake = static_cast<std::size_t>(stake_on(run.square_of(run.dice.at(option))));
        lots.insert(lots.end(), seat == run.mouse ? 12 / stake : stake, option);
    }
    return lots[static_cast<std::size_t>(random.below(static_cast<int>(lots.size())))];
}

party::Feats Table::feats_of(std::size_t seat) const {
    const State::Deeds& deeds = position().deeds.at(seat);
    return {{feat::bluff, deeds.most_fooled},
            {feat::nose, deeds.catches},
            {feat::cat_magnet, deeds.most_catchers > 1 ? deeds.most_catchers : 0},
            {feat::lone_cat, deeds.lone_catches},
            {feat::thin_air, deeds.misses},
            {feat::holes, deeds.holes},
            {feat::cheeses, deeds.cheeses},
            {feat::traps, deeds.traps}};
}

void Table::reveal(const group::Picks& picks) {
    const Dice dice = position().open.value_or(Run()).dice;
    for (std::size_t seat = 0; const std::optional<std::size_t>& pick : picks) {
        if (pick) {
            act(Pick{seat, dice.at(*pick)});
        }
        ++seat;
    }
    act(group::Reveal{});
}

} // namespace parlour::one::hunt
