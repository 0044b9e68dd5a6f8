#pragma once

#include "ui/dice/race/racer_wall.hpp"
#include "ui/dice/solo_panel.hpp"
#include "ui/kit/confetti.hpp"

namespace parlour::ui {

/// The big screen of a race: the dice and every racer, or else the board of whoever has the keyboard.
class RaceScreen : public PartyScreen, public PhoneScreen {
    Q_OBJECT

public:
    RaceScreen(App& app, const SoloGame& game);

    bool follow(const party::Change& change) override;
    void take_offer(const QString& id) override;

    bool is_moving() const override { return motion_.busy(); }
    void leave() override { motion_.finish(); }

    std::vector<PhoneSeat> phone_seats() const override;
    PhoneView phone_view(party::GuestId guest, std::size_t seat,
                         const QSet<std::size_t>& with_phones) override;

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override;

private:
    dice::RaceView view() const { return table_.view(); }
    Offers race_offers(const dice::RaceView& now);
    void lay_out_heat();
    /// Queues the way from one view to the next.
    void animate(const dice::RaceView& before, const dice::RaceView& after, const dice::Action* decided);
    void present();
    void show_time(const dice::RaceView& now);

    const SoloGame& game_;
    host::Watch<dice::RaceTable> table_;
    /// As the last change left it.
    dice::RaceView last_ = view();
    DiceFelt* dice_ = new DiceFelt(DiceFelt::tray);
    Label* heat_ = (new Label({}, {23, theme::on_felt, true, left}))->on_one_line();
    Label* status_ = new Label({}, {32, theme::chalk, true, left});
    Label* clock_ = (new Label({}, {54, theme::warning, true, right}))->on_one_line();
    Button* next_;
    RacerWall* wall_;
    Panel* crowd_ = new Panel;
    /// A racer at the keyboard decides in the open, on their own board and with the keys of Tactics.
    SoloPanel turn_;
    Panel* turn_page_ = new Panel;
    Drawing* avatar_ = new Drawing;
    Label* racer_ = (new Label({}, {40, theme::chalk, true, left}))->on_one_line();
    Label* own_clock_ = (new Label({}, {40, theme::warning, true, right}))->on_one_line();
    Effects* effects_ = new Effects;
    Confetti* confetti_ = new Confetti;
    std::optional<int> seconds_shown_;

    Motion motion_;
};

} // namespace parlour::ui
