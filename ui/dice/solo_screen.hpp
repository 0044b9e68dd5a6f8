#pragma once

#include "ui/dice/expedition/bag.hpp"
#include "ui/dice/solo_panel.hpp"
#include "ui/dice/solo_players.hpp"
#include "ui/kit/flurry_guard.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// A solo dice game: it sends its table what is pressed, and has the board and the panel show the view.
class SoloScreen : public PartyScreen {
    Q_OBJECT

public:
    SoloScreen(App& app, const SoloGame& game, const Record& record);

    bool is_moving() const override { return motion_.busy(); }
    const Motion& motion() const { return motion_; }

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { motion_.finish(); }
    void uncovered() override { come_to_rest(); }

private:
    party::SoloView view() const { return table_->view(party::GuestId::nobody, app().party.now()); }
    /// Sends a command, and saves if it is taken.
    bool send(const party::SoloCommand& command);
    void begin(const Record& record);
    /// Gives a stage of the tour, or an expedition's room, its own colours and picture.
    void dress();
    /// Clears away what the last round left on the screen.
    void lay_table();

    void next();
    /// A decision or a throw, from a key, a button, the dice or the board.
    void choose(const dice::Action& action);
    void act(const dice::Action& action);
    void cancel_reroll();
    void take_back();
    void toggle_real_dice();
    void concede();
    /// Leaves a finished round for whatever follows it.
    void move_on();
    /// A contest has gone on to its next guest or its ranking, or an expedition to what follows its round.
    void hand_over();

    /// Does this as soon as the solution is there, unless play has gone on by then.
    void with_odds(Callback deed);
    void odds_arrived();
    void give_hint();
    void open_review();
    void open_rules();

    /// Brings everything in line with the view. While a move is being shown nothing is, as that would give it
    /// away.
    void come_to_rest();
    void show_ending(const party::SoloView& now);

    const SoloGame& game_;
    std::unique_ptr<party::SoloTable> table_;
    bool real_dice_ = false;
    /// The real die that is being thrown again.
    std::optional<std::size_t> rerolling_;
    /// A hint is on show for the waiting throw.
    bool hinted_ = false;
    Callback awaiting_odds_;
    SoloPlayers players_;
    SoloPanel panel_;
    Button* style_;
    Button* options_;
    Bag* bag_;
    Motion motion_;
    FlurryGuard guard_;
    Analyst analyst_;
};

} // namespace parlour::ui
