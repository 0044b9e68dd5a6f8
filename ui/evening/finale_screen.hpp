#pragma once

#include "ui/evening/award_stage.hpp"
#include "ui/evening/finale_phones.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/party/attendance.hpp"

namespace parlour::ui {

/// The end of any evening: an award for each guest in turn, the champions, and then everybody's place.
class FinaleScreen : public RoomScreen {
    Q_OBJECT

public:
    explicit FinaleScreen(App& app);

    bool follow(const party::Change& change) override;
    PhoneView phone_view(party::GuestId guest, std::size_t /*seat*/) override { return phones_.view(guest); }
    bool is_moving() const override { return motion_.busy(); }
    void leave() override { motion_.finish(); }

private:
    Box ceremony();
    Box whole_picture();
    void go_on();
    /// Shows the step, with a drum roll if it is `news`.
    void present(bool news);
    void reveal(const std::vector<Honour>& winners);
    /// So many guests have had their award.
    void show_progress(std::size_t awarded);

    void ask_for_new_evening();

    host::Watch<host::Finale> finale_;
    host::FinaleView view_;
    Honours honours_;
    FinalePhones phones_;
    Confetti* confetti_ = new Confetti;
    /// These are the ceremony's. The whole picture has the other two.
    AwardStage* stage_ = nullptr;
    Drawing* progress_ = nullptr;
    Drawing* podium_ = nullptr;
    Pager* places_ = nullptr;
    bool rolling_ = false;
    Motion motion_;
};

} // namespace parlour::ui
