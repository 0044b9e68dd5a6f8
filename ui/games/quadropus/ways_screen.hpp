#pragma once

#include "games/quadropus/match_setup.hpp"
#include "ui/games/quadropus/presenter.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::quadropus {

/// Before a match: the way to play, the house rules and the teams. One press starts.
class WaysScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    explicit WaysScreen(App& app);

    bool follow(const party::Change& change) override;

    std::vector<PhoneSeat> phone_seats() const override { return seats_for_phones(setup_->seating()); }
    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

private:
    Box ways(Way usual);
    Box teams();
    void start(Way way);

    host::Watch<rules::MatchSetup> setup_;
    Record draft_;
    QList<GuestChip*> chips_;
};

} // namespace parlour::ui::quadropus
