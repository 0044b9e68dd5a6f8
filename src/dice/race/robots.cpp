#include "dice/race/robots.hpp"

#include <algorithm>

namespace parlour::party {

dice::Action decide(Robot robot, const SoloRound& round, const dice::Solution& solution) {
    const auto [first, second] = round.standing().tray.dice;
    const dice::Result kept = round.result_of({first, second});
    if (kept == dice::Result::won) {
        return dice::Keep{};
    }
    if (round.offers(dice::Swap{}) && round.result_of({second, first}) == dice::Result::won) {
        return dice::Swap{};
    }
    if (robot == Robot::easy) {
        return dice::Keep{};
    }
    constexpr double good_deal = 0.15;
    const std::vector<dice::Appraisal> choices = solution.choices(round.moment());
    const double gain =
        choices.front().value -
        std::ranges::find(choices, dice::Action(dice::Keep{}), &dice::Appraisal::action)->value;
    return robot == Robot::perfect || kept == dice::Result::lost || gain > good_deal ? choices.front().action
                                                                                     : dice::Keep{};
}

} // namespace parlour::party
