#pragma once

#include "ui/dice/race/keyboard_turn.hpp"
#include "ui/dice/race/racer_wall.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/kit/flurry_guard.hpp"

#include <QTimer>

namespace parlour::ui {

/// The big screen of a race: the dice and every racer, or else the board of whoever has the keyboard.
class RaceScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    RaceScreen(App& app, const SoloGame& game, const Record& record);

    bool is_moving() const override { return motion_.busy(); }
    void leave() override;

    std::string_view game_name() const override { return "race"; }
    party::Seating& seating() override { return table_->seating; }
    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;
    void seating_changed() override;
    void phones_changed() override;
    bool offers_seats() const override { return false; }
    bool can_add_seat() const override { return view().can_join; }
    void add_seat(party::GuestId guest) override;

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override;

private:
    party::RaceView view() const { return table_->view(party::GuestId::nobody, app().party.now()); }
    /// Sends a command, saves, and shows what came of it.
    void send(party::GuestId guest, const party::RaceCommand& command);
    void next();
    void decide_at_keyboard(const dice::Action& decision);
    void ask_for_latecomer();
    void change_countdown();

    void lay_out_heat();
    /// Queues the way from one view to the next.
    void animate(const party::RaceView& before, const party::RaceView& after,
                 const party::RaceCommand& command);
    void present();
    void show_time(const party::RaceView& now);

    const SoloGame& game_;
    std::unique_ptr<party::RaceTable> table_;
    DiceFelt* dice_ = new DiceFelt(DiceFelt::tray);
    Label* heat_ = (new Label({}, {23, theme::on_felt, true, left}))->on_one_line();
    Label* status_ = new Label({}, {32, theme::chalk, true, left});
    Label* clock_ = (new Label({}, {54, theme::warning, true, right}))->on_one_line();
    Button* next_;
    RacerWall* wall_;
    Panel* crowd_ = new Panel;
    KeyboardTurn* turn_;
    Button* countdown_;
    Button* latecomer_;
    Button* pause_;
    Effects* effects_ = new Effects;
    Confetti* confetti_ = new Confetti;
    std::optional<int> seconds_shown_;
    QTimer ticker_;
    Motion motion_;
    FlurryGuard guard_;
};

} // namespace parlour::ui
