#include "party/evening/awards.hpp"

namespace parlour::party {
namespace {

Feats figures_of(const Score& score) {
    Feats figures = score.feats;
    std::erase_if(figures, [](const auto& figure) { return figure.second == 0; });
    figures[Award::games] = score.rounds;
    if (score.wins > 0) {
        figures[Award::wins] = score.wins;
    }
    return figures;
}

} // namespace

std::vector<Award> awards_for(std::vector<Score> scores, const std::vector<GuestId>& others,
                              std::vector<std::string> feats) {
    feats.insert(feats.end(), {Award::wins, Award::games});
    std::erase_if(scores, [](const Score& score) { return score.guest == GuestId::nobody; });
    for (const GuestId guest : others) {
        if (std::ranges::count(scores, guest, &Score::guest) == 0) {
            scores.push_back({guest});
        }
    }
    std::ranges::stable_sort(scores, std::greater(), &Score::points);

    std::vector<int> points;
    Feats highest;
    for (const Score& score : scores) {
        points.push_back(score.points);
        for (const auto& [kind, figure] : figures_of(score)) {
            int& best = highest.emplace(kind, figure).first->second;
            best = std::max(best, figure);
        }
    }
    const std::vector<int> places = places_by(points);

    std::vector<Award> awards(scores.size());
    std::map<std::string, int> given;
    // From the last, who has least else to be proud of.
    for (std::size_t index = scores.size(); index-- > 0;) {
        const Score& score = scores[index];
        const Feats figures = figures_of(score);
        const auto is_unbeaten = [&](const std::string& kind) {
            return figures.at(kind) == highest.at(kind) && score.rounds > 0;
        };
        std::vector<std::string> own;
        std::ranges::copy_if(feats, std::back_inserter(own),
                             [&](const std::string& kind) { return figures.contains(kind); });
        const std::string kind = std::ranges::min(own, {}, [&](const std::string& candidate) {
            // Having played is the last resort, unless nobody played as much.
            const bool plain = candidate == Award::games && (own.size() > 1 || !is_unbeaten(candidate));
            return std::tuple(plain, !is_unbeaten(candidate) || given[candidate] > 0, given[candidate]);
        });
        const bool champion = places[index] == 1 && score.points > 0;
        awards[index] = champion ? Award{score.guest, 1, score.points, Award::champion, score.points, true}
                                 : Award{score.guest, places[index],    score.points,
                                         kind,        figures.at(kind), is_unbeaten(kind)};
        ++given[awards[index].kind];
    }
    return awards;
}

} // namespace parlour::party
