#pragma once

#include "party/evening/awards.hpp"
#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// Between the games of a party night: what comes next and who plays it, beside the standings.
class ProgrammeScreen : public RoomScreen {
    Q_OBJECT

public:
    explicit ProgrammeScreen(App& app);

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

    bool follow(const party::Change& change) override;

protected:
    void uncovered() override { present(); }

private:
    void finish();

    void present();
    Box next_up(const party::ProgrammeItem& act);
    Item* make_standing(std::size_t index) const;

    std::optional<party::ProgrammeItem> upcoming_;
    /// For their places and points.
    std::vector<party::Award> standings_;
    Label* news_ = new Label({}, {38, theme::warning, true});
    Panel* next_up_;
    Pager* board_;
    Label* after_;
    Button* skip_;
    Button* next_;
};

} // namespace parlour::ui
