#include "games/quadropus/feats.hpp"
#include <utility>

namespace parlour::quadropus {
namespace {

void add_round_feats(party::Feats& feats, Chart chart, const Round& round, Team team) {
    const Hands other = round.final_hands(rival(team));
    const int score = round_score(chart, round.final_hands(team), other);
    const int unswapped = round_score(chart, round.shown[team], other);
    feats[feat::good_swap] += score > 0 && unswapped <= 0 ? 1 : 0;
    feats[feat::bad_swap] += score < 0 && unswapped >= 0 ? 1 : 0;
    feats[feat::clean_sweep] += std::cmp_equal(round.hands_won(chart, team), hand_count) ? 1 : 0;
    feats[feat::wipeout] += std::cmp_equal(round.hands_won(chart, rival(team)), hand_count) ? 1 : 0;
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        feats[feat::mirror] += round.shown.red.at(hand) == round.shown.green.at(hand) ? 1 : 0;
    }
}

} // namespace

party::Feats feats_of(const Setup& setup, const State& state, Team team) {
    party::Feats feats;
    std::array<int, all_symbols.size()> shown{};
    int behind = 0;
    int furthest_behind = 0;
    for (const Round& round : state.rounds) {
        add_round_feats(feats, setup.chart, round, team);
        for (const Symbol symbol : round.shown[team]) {
            ++shown.at(static_cast<std::size_t>(symbol));
        }
        behind -= round_score(setup.chart, round.final_hands(team), round.final_hands(rival(team)));
        furthest_behind = std::max(furthest_behind, behind);
    }
    for (std::size_t symbol = 0; symbol < shown.size(); ++symbol) {
        feats[feat::favourites.at(symbol)] =
            shown.at(symbol) == std::ranges::max(shown) ? shown.at(symbol) : 0;
    }
    feats[feat::comeback] = state.winner() == team ? furthest_behind : 0;
    feats[feat::near_miss] = behind == 1 && state.wins[team] > 0 ? 1 : 0;
    if (feats[feat::mirror] < 3) {
        feats.erase(feat::mirror);
    }
    std::erase_if(feats, [](const auto& feat) { return feat.second == 0; });
    return feats;
}

} // namespace parlour::quadropus
