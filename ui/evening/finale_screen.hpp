#pragma once

#include "ui/evening/finale_pictures.hpp"
#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// The end of any evening: a podium, and an award for every guest.
class FinaleScreen : public RoomScreen {
    Q_OBJECT

public:
    explicit FinaleScreen(App& app);

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

private:
    void ask_for_new_evening();

    std::vector<Honour> honours_;
};

} // namespace parlour::ui
