#pragma once

#include "ui/kit/flurry_guard.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/solo/solo_panel.hpp"

namespace parlour::ui {

/// A solo dice game: it sends its table what is pressed, and has the board and the panel show the view.
class SoloScreen : public PartyScreen {
    Q_OBJECT

public:
    SoloScreen(Host& host, const SoloGame& game, const Record& record);

    bool is_moving() const override { return motion_.busy(); }

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { motion_.finish(); }
    void uncovered() override;

private:
    party::SoloView view() const { return table_->view(party::GuestId::nobody, host().party.now()); }
    /// Sends a command, and saves if it is taken.
    bool send(const party::SoloCommand& command);
    void begin(const Record& record);
    /// Clears away what the last round left on the screen.
    void lay_table();

    void next();
    void act(const solo::Action& action);
    void reroll(std::size_t die);
    void cancel_reroll();
    void take_back();
    void toggle_real_dice();
    /// Leaves a finished round for whatever follows it.
    void move_on();

    void pick_player();
    void change_player(party::GuestId guest);
    /// A finished round has a name, and the host has picked another: for that round, or for the next?
    void ask_whose_round(party::GuestId guest);
    void pass_on();
    void pass_to(party::GuestId guest);

    /// Does this as soon as the solution is there, unless play has gone on by then.
    void with_odds(Callback deed);
    void odds_arrived();
    void give_hint();

    void open_rules();
    /// Enables what the rules offer now, even while the board is still catching up.
    void offer_controls();
    void show_odds();
    /// Brings everything in line with the view, once the animation is over.
    void come_to_rest();
    void show_ending();
    QString next_label() const;

    const SoloGame& game_;
    std::unique_ptr<party::SoloTable> table_;
    bool real_dice_ = false;
    /// The real die that is being thrown again.
    std::optional<std::size_t> rerolling_;
    Callback awaiting_odds_;

    SoloBoard* board_;
    SoloPanel panel_;
    Button* style_;
    Motion motion_;
    FlurryGuard guard_;
    Analyst analyst_;
};

} // namespace parlour::ui
