#pragma once

#include "ui/dice/solo_panel.hpp"
#include "ui/dice/solo_presenter.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

/// A round of a solo dice game on its board.
class SoloScreen : public PartyScreen {
    Q_OBJECT

public:
    SoloScreen(App& app, const SoloGame& game);

    bool follow(const party::Change& change) override;
    bool follow_to_next() override;
    void catch_up() override { come_to_rest(); }
    void take_offer(const QString& id) override;
    bool is_moving() const override { return motion_.busy(); }
    const Motion& motion() const { return motion_; }

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { motion_.finish(); }
    /// A sheet may have turned the meter on.
    void uncovered() override { app().host.refresh(); }

private:
    dice::SoloView view() const { return presenter_.table().view(); }
    Rulebook rule_pages() const;
    /// Clears away what the last round left on the screen.
    void lay_table();
    void animate(const dice::Command& command);
    /// Brings everything in line with the view. While a move is being shown nothing is, as that would give it
    /// away.
    void come_to_rest();
    /// Shows the plan that is being looked at, on the board and in words.
    void weigh(const dice::SoloView& now, const WayWords& words);
    void point_at(const std::optional<dice::Plan>& plan);
    void show_advice(const dice::SoloView& now);
    void show_ending(const dice::SoloView& now);

    const SoloGame& game_;
    SoloPanel panel_;
    SoloPresenter presenter_;
    const WayLook& look_;
    GuestChip* player_;
    Label* heading_ = new Label({}, {19, theme::on_felt, true, right});
    WayItem* way_item_;
    WayStage* stage_;
    std::optional<dice::Plan> pointed_;
    /// The throw that comes next could end the round, or waits.
    bool much_at_stake_ = true;
    Motion motion_;
};

} // namespace parlour::ui
