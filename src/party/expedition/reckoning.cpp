#include "party/expedition/reckoning.hpp"

namespace parlour::party {

std::vector<double> chances_of(const Land& land, std::span<const Record> rounds, const solo::Budget& budget) {
    std::vector<double> chances(rounds.size());
    std::ranges::transform(rounds, chances.begin(), [&](const Record& record) {
        const std::unique_ptr<SoloRound> round = land.open(record);
        return round->solver()(budget).value(round->moment());
    });
    return chances;
}

Reckoning reckon(const Expedition& expedition, const solo::Budget& budget) {
    Reckoning reckoning;
    for (const Expedition::Attempt& attempt : expedition.attempts()) {
        const std::unique_ptr<SoloRound> round = expedition.land().open(attempt.round);
        const solo::Review review = solo::review(round->solver()(budget), round->history());
        reckoning.luck += review.luck;
        reckoning.judgement.decisions += review.judgement.decisions;
        reckoning.judgement.best += review.judgement.best;
        reckoning.judgement.cost += review.judgement.cost;
    }
    reckoning.worths.resize(expedition.picks().size());
    for (std::size_t pick = 0; pick < reckoning.worths.size(); ++pick) {
        reckoning.worths[pick] = chances_of(expedition.land(), expedition.prospects_of(pick), budget);
    }
    return reckoning;
}

} // namespace parlour::party
