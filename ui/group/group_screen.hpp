#pragma once

#include "ui/group/option_card.hpp"
#include "ui/group/presenter.hpp"
#include "ui/group/standings.hpp"
#include "ui/kit/confetti.hpp"

namespace parlour::ui::group {

/// A game for the whole room: its stage, what there is to choose, and the standings.
class GroupScreen : public PartyScreen, public PhoneScreen {
public:
    GroupScreen(App& app, GroupGame (*game)());

    bool follow(const party::Change& change) override;
    void take_offer(const QString& id) override;
    bool is_moving() const override { return motion_.busy(); }

    PhoneView phone_view(party::GuestId guest, std::size_t seat) override;

protected:
    void covered() override;

private:
    /// From the view that was shown before.
    void animate(const rules::View& before);
    void count_fingers_in();
    void show_reaction(rules::React reaction);
    void present();
    Offers all_offers();

    Presenter presenter_;
    Stage* stage_;
    Standings* standings_ = new Standings(*this);
    Panel* play_ = new Panel;
    Panel* ending_ = new Panel;
    Drawing* podium_ = new Drawing;
    Label* verdict_ = new Label({}, {46, theme::chalk, true, left});
    Label* progress_ = new Label({}, {26, theme::on_felt, true, left});
    Label* clock_ = new Label({}, {44, theme::warning, true, right});
    Label* story_ = new Label({}, {36, theme::chalk, true, left});
    Label* instruction_ = new Label({}, {26, theme::warning, true, left});
    std::array<OptionCard*, 3> cards_{};
    Button* next_;
    Effects* effects_ = new Effects;
    Confetti* confetti_ = new Confetti;
    /// As it was last shown, or is being shown.
    rules::View shown_;
    /// How long phones keep the step to themselves, so that the room sees it first.
    int suspense_ = 0;
    bool is_telling_ = false;
    Motion motion_;
    Motion count_;
    std::array<Motion, rules::most_players> reactions_;
};

} // namespace parlour::ui::group
