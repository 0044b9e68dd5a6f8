#pragma once

#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// The three questions of a party night, and the programme that they lead to.
class PlanningScreen : public RoomScreen {
    Q_OBJECT

public:
    explicit PlanningScreen(App& app);

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

private:
    party::Evening plan() const;
    void present();

    party::Evening::Wishes wishes_;
    Seed seed_ = app().host.fresh_seed();
    /// Games that were played earlier tonight stay on the leaderboard.
    bool keeps_scores_ = true;
    Label* programme_;
    Button* start_;
};

} // namespace parlour::ui
