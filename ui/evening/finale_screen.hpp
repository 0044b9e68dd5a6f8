#pragma once

#include "ui/evening/keepsakes.hpp"
#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// The end of any evening: a podium, and an award for every guest.
class FinaleScreen : public RoomScreen {
    Q_OBJECT

public:
    explicit FinaleScreen(App& app) : FinaleScreen(app, honours_of(app.party)) {}

    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;
    bool can_add_seat() const override { return false; }

private:
    FinaleScreen(App& app, std::vector<Honour> honours);
    void ask_for_new_evening();

    std::vector<Honour> honours_;
};

} // namespace parlour::ui
