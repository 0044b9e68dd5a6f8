#include "host/finale.hpp"

#include "party/evening/awards.hpp"

namespace parlour::host {

Finale::Finale(party::Party& party) : Commanded({}, party.roster(), {}), ceremony_(party.evening().ceremony) {
    int results = 0;
    for (const party::Score& score : party.book().tonight(party.now())) {
        party::add_to(results, score.rounds);
    }
    // A party night has one ceremony, whatever is played after it.
    const bool night_is_over =
        ceremony_.over && !party.evening().programme().empty() && !party.evening().is_on();
    if (ceremony_.results != results && !night_is_over) {
        ceremony_ = {.results = results};
    }
    count_awards(party);
}

void Finale::count_awards(party::Party& party) {
    const std::vector<party::Award> awards =
        party::awards_for(party.book().tonight(party.now()), party.evening().guests());
    for (const party::Award& award : awards) {
        Gathering::join(award.guest, {});
    }
    awards_ = awards.size();
    has_champion_ = !awards.empty() && awards.front().is_champion();
    // With no game played, there is nothing to reveal.
    ceremony_.over =
        ceremony_.over || ceremony_.results == 0 || Finale::view({}, {}).scene == FinaleView::whole;
}

bool Finale::take(party::GuestId guest, const FinaleCommand& command, party::Instant /*now*/) {
    if (ceremony_.over || guest != party::GuestId::nobody) {
        return false;
    }
    ++ceremony_.step;
    ceremony_.over = command == FinaleCommand::show_all;
    return true;
}

FinaleView Finale::view(party::GuestId /*guest*/, party::Instant /*now*/) const {
    const auto step = static_cast<std::size_t>(ceremony_.step);
    if (ceremony_.over || step > awards_ + (has_champion_ ? 1 : 0)) {
        return {FinaleView::whole};
    }
    if (step > awards_) {
        return {FinaleView::champions};
    }
    return step == 0 ? FinaleView() : FinaleView{FinaleView::award, step - 1};
}

void Finale::store(party::Party& party) {
    count_awards(party);
    party.change_evening([this](party::Evening& evening) { evening.ceremony = ceremony_; });
}

} // namespace parlour::host
