#include "dice/race/robots.hpp"

#include <algorithm>

namespace parlour::dice {

Action decide(Robot robot, const Round& round, const Solution& solution) {
    const auto [first, second] = round.standing().tray.dice;
    const Result kept = round.result_of({first, second});
    if (kept == Result::won) {
        return Keep{};
    }
    if (round.offers(Swap{}) && round.result_of({second, first}) == Result::won) {
        return Swap{};
    }
    if (robot == Robot::easy) {
        return Keep{};
    }
    constexpr double good_deal = 0.15;
    const std::vector<Appraisal> choices = solution.choices(round.moment());
    const double gain =
        choices.front().value - std::ranges::find(choices, Action(Keep{}), &Appraisal::action)->value;
    return robot == Robot::perfect || kept == Result::lost || gain > good_deal ? choices.front().action
                                                                               : Keep{};
}

} // namespace parlour::dice
