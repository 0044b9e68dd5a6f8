#include "party/solo/stakes.hpp"

namespace parlour::party {

std::vector<solo::Dice> every_throw(const Standing& standing) {
    std::vector<solo::Dice> throws;
    for (int first = 1; first <= standing.sides[0]; ++first) {
        for (int second = 1; second <= standing.sides[1]; ++second) {
            throws.push_back({first, second});
        }
    }
    return throws;
}

std::vector<solo::Dice> rerolls_of(const Standing& standing, std::size_t die) {
    std::vector<solo::Dice> throws(static_cast<std::size_t>(standing.sides.at(die)), standing.tray.dice);
    for (int value = 0; solo::Dice & dice : throws) {
        dice.at(die) = ++value;
    }
    return throws;
}

std::optional<solo::Action> way_to_win(const SoloRound& round) {
    const Standing standing = round.standing();
    std::vector<std::pair<solo::Tray, std::optional<solo::Action>>> ways{{standing.tray, {}}};
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const auto [tray, first] = ways[index];
        for (const solo::Action& change : solo::sure_changes(tray, standing.sides)) {
            solo::Tray next = tray;
            next.dice = solo::dice_after(change, tray.dice, standing.sides);
            next.waiting = --next.tokens > 0;
            if (round.result_of_changed(next.dice) == solo::Result::won) {
                return first.value_or(change);
            }
            if (std::ranges::none_of(ways, [&](const auto& way) { return way.first.dice == next.dice; })) {
                ways.emplace_back(next, first.value_or(change));
            }
        }
    }
    return std::nullopt;
}

Stakes stakes_of(const SoloRound& round, const std::vector<solo::Dice>& throws) {
    Stakes stakes;
    for (const solo::Dice dice : throws) {
        const solo::Result result =
            round.standing().tray.waiting ? round.result_of_changed(dice) : round.result_of(dice);
        ++stakes.throws;
        stakes.wins += result == solo::Result::won ? 1 : 0;
        stakes.losses += result == solo::Result::lost ? 1 : 0;
    }
    return stakes;
}

bool is_keeping_fatal(const SoloRound& round) {
    const solo::Tray tray = round.standing().tray;
    return tray.waiting && round.result_of(tray.dice) == solo::Result::lost;
}

bool is_hopeless(const SoloRound& round, const solo::Solution& solution) {
    return !round.standing().over() && solution.goal() == solo::Goal::win &&
           solution.value(round.moment()) <= 0;
}

} // namespace parlour::party
