#include "party/race/robots.hpp"

#include <algorithm>

namespace parlour::party {

solo::Action decide(Robot robot, const SoloRound& round, const solo::Solution& solution) {
    const auto [first, second] = round.standing().tray.dice;
    const solo::Result kept = round.result_of({first, second});
    if (kept == solo::Result::won) {
        return solo::Keep{};
    }
    if (round.offers(solo::Swap{}) && round.result_of({second, first}) == solo::Result::won) {
        return solo::Swap{};
    }
    if (robot == Robot::easy) {
        return solo::Keep{};
    }
    constexpr double good_deal = 0.15;
    const std::vector<solo::Appraisal> choices = solution.choices(round.moment());
    const double gain =
        choices.front().value -
        std::ranges::find(choices, solo::Action(solo::Keep{}), &solo::Appraisal::action)->value;
    return robot == Robot::perfect || kept == solo::Result::lost || gain > good_deal ? choices.front().action
                                                                                     : solo::Keep{};
}

} // namespace parlour::party
