#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui::quadropus {

/// Before a match: the way to play, the house rules and the teams. One press starts.
class WaysScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    WaysScreen(App& app, Seed seed, const Record* last);

    std::string_view game_name() const override { return rules::Rules::name; }
    party::Seating& seating() override { return seating_; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;
    void seating_changed() override;

private:
    Box ways(Way usual);
    Box teams();
    party::GuestId guest_at(std::size_t seat) const;
    void start(Way way);

    Record draft_;
    party::Seating seating_;
    QList<GuestChip*> chips_;
};

} // namespace parlour::ui::quadropus
