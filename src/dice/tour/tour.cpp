#include "dice/tour/tour.hpp"

namespace parlour::dice {

SoloView TourTable::view(party::GuestId guest, party::Instant now) const {
    SoloView view = SoloTable::view(guest, now);
    view.detail = Stage{stage_, stars(view.standing.won(), helped_, judgement_)};
    return view;
}

std::optional<party::Result> TourTable::result() const {
    std::optional<party::Result> result = SoloTable::result();
    if (result) {
        result->stage = stage_;
        result->stars = stars(round().standing().won(), helped_, judgement_);
    }
    return result;
}

std::optional<Record> TourTable::successor(party::Party& /*party*/, Seed seed) const {
    const int next = std::min(stage_ + (round().standing().won() && !retry_ ? 1 : 0), stage_count);
    return progress().closed ? std::optional(stage_round(game(), next, seed)) : std::nullopt;
}

Record stage_round(const std::string& game, int stage, Seed seed) {
    Record record = round_of({game, preset_of_stage(stage), seed});
    record.table["stage"] = stage;
    return record;
}

int stars(bool won, bool helped, const std::optional<Judgement>& judgement) {
    int count = won ? 1 : 0;
    for (const double limit : good_costs) {
        count += !helped && judgement && judgement->cost < limit ? 1 : 0;
    }
    return count;
}

bool is_stage_open(int stage, const std::map<int, int>& stars) {
    const auto has_star = [&](int number) { return stars.contains(number) && stars.at(number) > 0; };
    return stage == 1 || has_star(stage - 1) || has_star(stage);
}

} // namespace parlour::dice
