#include "dice/expedition/review.hpp"

namespace parlour::dice {

std::vector<double> chances_of(const ExpeditionMap& map, std::span<const Record> rounds,
                               const Budget& budget) {
    std::vector<double> chances(rounds.size());
    std::ranges::transform(rounds, chances.begin(), [&](const Record& record) {
        const Round round = map.open(record).round();
        return round.board().solve(budget).value(round.moment());
    });
    return chances;
}

ExpeditionReview review_of(const Expedition& expedition, const Budget& budget) {
    ExpeditionReview review;
    for (const Expedition::Attempt& attempt : expedition.attempts()) {
        const Round round = expedition.map().open(attempt.round).round();
        const Review one = dice::review(round.board().solve(budget), round.history());
        review.luck += one.luck;
        review.judgement.decisions += one.judgement.decisions;
        review.judgement.best += one.judgement.best;
        review.judgement.cost += one.judgement.cost;
    }
    review.worths.resize(expedition.picks().size());
    for (std::size_t pick = 0; pick < review.worths.size(); ++pick) {
        review.worths[pick] = chances_of(expedition.map(), expedition.prospects_of(pick), budget);
    }
    return review;
}

} // namespace parlour::dice
