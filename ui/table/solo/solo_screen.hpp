#pragma once

#include "ui/table/flurry_guard.hpp"
#include "ui/table/game_listing.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/analyst.hpp"
#include "ui/table/solo/occasion.hpp"

#include <memory>

namespace parlour::ui {

class DicePad;
class DiceTray;
class EndingCard;
class OddsMeter;
class ScorePanel;
class SoloControls;
class StoryCard;

/// The table of a solo dice game: its board, and beside it the dice, the score and one large button.
class SoloScreen : public Screen {
    Q_OBJECT

public:
    SoloScreen(Host& host, const GameListing& listing, std::unique_ptr<SoloGame> game, const Record& record);

    bool is_moving() const override { return motion_.busy(); }

protected:
    bool take_key(const QKeyEvent& event) override;
    void covered() override { motion_.finish(); }

private:
    void add_panel();
    void begin(const Record& record);
    Record record() const;
    void save();

    void next();
    void act(const solo::Action& action);
    void reroll(std::size_t die);
    void cancel_reroll();
    void take_back();
    void toggle_real_dice();
    void switch_style();
    /// A record that names only its board may not be able to start on the usual squares.
    Record with_pieces_placed(Record record) const;
    void open_options();
    /// Leaves a finished round for whatever follows it.
    void move_on();
    QString next_label() const;

    /// Does this as soon as the solution is there, unless play has gone on by then.
    void with_odds(Callback deed);
    void odds_arrived();
    void give_hint();
    void judge();
    void show_odds();

    /// Enables what the rules offer now, even while the board is still catching up.
    void offer_controls();
    /// Brings everything in line with the state, once the animation is over.
    void come_to_rest();
    QString story() const;
    void show_ending();

    std::unique_ptr<SoloGame> game_;
    Occasion occasion_;
    bool tactics_ = false;
    bool real_dice_ = false;
    /// The real die that is being thrown again.
    std::optional<std::size_t> rerolling_;
    Callback awaiting_odds_;

    DiceTray* tray_ = nullptr;
    DicePad* pad_ = nullptr;
    ScorePanel* score_ = nullptr;
    StoryCard* story_ = nullptr;
    SoloControls* controls_ = nullptr;
    OddsMeter* meter_ = nullptr;
    Label* heading_ = nullptr;
    Button* style_ = nullptr;
    EndingCard* ending_ = nullptr;

    Motion motion_;
    FlurryGuard guard_;
    Analyst analyst_;
};

} // namespace parlour::ui
