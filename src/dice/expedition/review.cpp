#include "dice/expedition/review.hpp"

namespace parlour::party {

std::vector<double> chances_of(const ExpeditionMap& map, std::span<const Record> rounds,
                               const dice::Budget& budget) {
    std::vector<double> chances(rounds.size());
    std::ranges::transform(rounds, chances.begin(), [&](const Record& record) {
        const std::unique_ptr<SoloRound> round = map.open(record);
        return round->solver()(budget).value(round->moment());
    });
    return chances;
}

ExpeditionReview review_of(const Expedition& expedition, const dice::Budget& budget) {
    ExpeditionReview review;
    for (const Expedition::Attempt& attempt : expedition.attempts()) {
        const std::unique_ptr<SoloRound> round = expedition.map().open(attempt.round);
        const dice::Review one = dice::review(round->solver()(budget), round->history());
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

} // namespace parlour::party
