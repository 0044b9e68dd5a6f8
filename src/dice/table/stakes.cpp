#include "dice/table/stakes.hpp"

namespace parlour::party {

std::vector<dice::Dice> every_throw(const Standing& standing) {
    std::vector<dice::Dice> throws;
    for (int first = 1; first <= standing.sides[0]; ++first) {
        for (int second = 1; second <= standing.sides[1]; ++second) {
            throws.push_back({first, second});
        }
    }
    return throws;
}

std::vector<dice::Dice> rerolls_of(const Standing& standing, std::size_t die) {
    std::vector<dice::Dice> throws(static_cast<std::size_t>(standing.sides.at(die)), standing.tray.dice);
    for (int value = 0; dice::Dice & dice : throws) {
        dice.at(die) = ++value;
    }
    return throws;
}

std::optional<dice::Action> way_to_win(const SoloRound& round) {
    const Standing standing = round.standing();
    std::vector<std::pair<dice::Tray, std::optional<dice::Action>>> ways{{standing.tray, {}}};
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const auto [tray, first] = ways[index];
        for (const dice::Action& change : dice::sure_changes(tray, standing.sides)) {
            dice::Tray next = tray;
            next.dice = dice::dice_after(change, tray.dice, standing.sides);
            next.waiting = --next.tokens > 0;
            if (round.result_of_changed(next.dice) == dice::Result::won) {
                return first.value_or(change);
            }
            if (std::ranges::none_of(ways, [&](const auto& way) { return way.first.dice == next.dice; })) {
                ways.emplace_back(next, first.value_or(change));
            }
        }
    }
    return std::nullopt;
}

Stakes stakes_of(const SoloRound& round, const std::vector<dice::Dice>& throws) {
    Stakes stakes;
    for (const dice::Dice dice : throws) {
        const dice::Result result =
            round.standing().tray.waiting ? round.result_of_changed(dice) : round.result_of(dice);
        ++stakes.throws;
        stakes.wins += result == dice::Result::won ? 1 : 0;
        stakes.losses += result == dice::Result::lost ? 1 : 0;
    }
    return stakes;
}

bool is_keeping_fatal(const SoloRound& round) {
    const dice::Tray tray = round.standing().tray;
    return tray.waiting && round.result_of(tray.dice) == dice::Result::lost;
}

bool is_hopeless(const SoloRound& round, const dice::Solution& solution) {
    return !round.standing().over() && solution.goal() == dice::Goal::win &&
           solution.value(round.moment()) <= 0;
}

} // namespace parlour::party
