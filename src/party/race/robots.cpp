#include "party/race/robots.hpp"

#include "party/solo/stakes.hpp"

#include <algorithm>

namespace parlour::party {

solo::Action decide(Robot robot, const SoloRound& round, const solo::Solution& solution) {
    const Standing standing = round.standing();
    const auto [first, second] = standing.tray.dice;
    const solo::Result kept = round.result_of({first, second});
    const solo::Result swapped = round.offers(solo::Swap{}) ? round.result_of({second, first}) : kept;
    if (kept == solo::Result::won || swapped == solo::Result::won) {
        return kept == solo::Result::won ? solo::Action(solo::Keep{}) : solo::Swap{};
    }
    if (robot != Robot::fair) {
        return robot == Robot::easy ? solo::Keep{} : solution.choices(round.moment()).front().action;
    }
    const auto promise = [&](std::size_t die) {
        const Stakes stakes = stakes_of(round, rerolls_of(standing, die));
        return std::pair(stakes.wins, -stakes.losses);
    };
    const std::size_t die = promise(1) > promise(0) ? 1 : 0;
    if (kept == solo::Result::lost) {
        return swapped == solo::Result::lost ? solo::Action(solo::Reroll{die}) : solo::Swap{};
    }
    return 3 * promise(die).first >= standing.sides.at(die) ? solo::Action(solo::Reroll{die}) : solo::Keep{};
}

} // namespace parlour::party
