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

Judgement judgement_of(const Expedition& expedition, const Budget& budget) {
    Judgement all;
    for (const Expedition::Attempt& attempt : expedition.attempts()) {
        const Round round = expedition.map().open(attempt.round).round();
        const Judgement one = review(round.board().solve(budget), round.history()).judgement;
        all.decisions += one.decisions;
        all.best += one.best;
        all.cost += one.cost;
    }
    return all;
}

} // namespace parlour::dice
