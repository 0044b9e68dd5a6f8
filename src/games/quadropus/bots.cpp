#include "games/quadropus/bots.hpp"

#include "games/quadropus/habits.hpp"

#include <numeric>

namespace parlour::quadropus {
namespace {

std::size_t draw_from(const Mix& weights, Random& random) {
    double rest = random.fraction() * std::accumulate(weights.begin(), weights.end(), 0.0);
    std::size_t drawn = 0;
    for (std::size_t index = 0; index < weights.size() && rest >= 0; ++index) {
        drawn = weights[index] > 0 ? index : drawn;
        rest -= weights[index];
    }
    return drawn;
}

/// Any of the choices that are nearly the best, so that the reader cannot be read as easily in turn.
std::size_t draw_among_best(std::vector<double> gains, Random& random) {
    const double enough = std::ranges::max(gains) - 0.03;
    for (double& gain : gains) {
        gain = gain >= enough ? 1 : 0;
    }
    return draw_from(gains, random);
}

Hands beginners_hands(const View& view, Random& random) {
    Hands hands{};
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        hands[hand] =
            random.below(2) == 0 ? Symbol::sword : all_symbols[static_cast<std::size_t>(random.below(4))];
        if (!view.rounds.empty()) {
            const Symbol own = view.rounds.back().final_hands(view.team)[hand];
            const Symbol other = view.rounds.back().final_hands(rival(view.team))[hand];
            if (beats(view.chart, own, other)) {
                hands[hand] = own;
            } else if (own != other && random.below(4) > 0) {
                hands[hand] = other;
            }
        }
    }
    return hands;
}

Hands bots_hands(Bot bot, const View& view, Random& random) {
    if (bot == Bot::beginner) {
        return beginners_hands(view, random);
    }
    const Equilibrium& equilibrium = Equilibrium::of(view.chart);
    if (bot == Bot::oracle || view.rounds.empty()) {
        return opening(draw_from(equilibrium.openings(), random));
    }
    const Mix expected = predict_opening(view.chart, view.rounds, rival(view.team));
    return opening(draw_among_best(equilibrium.gains_against(expected), random));
}

Pairs bots_swap(Bot bot, const View& view, Random& random) {
    const Hands& ours = (*view.revealed)[view.team];
    const Hands& theirs = (*view.revealed)[rival(view.team)];
    if (bot == Bot::beginner) {
        return greedy_swap(view.chart, ours, theirs);
    }
    const SwapPlan plan = solve_swaps(view.chart, ours, theirs);
    if (bot == Bot::oracle) {
        return *plan.swaps[draw_from(plan.mix, random)];
    }
    const Mix expected = predict_swap(view.chart, view.rounds, rival(view.team), *view.revealed);
    return *plan.swaps[draw_among_best(plan.scores.row_gains(expected), random)];
}

} // namespace

Action decide(Bot bot, const View& view, Seed seed) {
    const std::size_t step = (2 * view.rounds.size()) + (view.revealed ? 1 : 0);
    Random random(seed, Stream::bots, (2 * step) + static_cast<std::size_t>(view.team));
    return view.revealed ? Action(Swap{view.team, bots_swap(bot, view, random)})
                         : Show{view.team, bots_hands(bot, view, random)};
}

} // namespace parlour::quadropus
