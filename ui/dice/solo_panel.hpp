#pragma once

#include "ui/dice/dice_pad.hpp"
#include "ui/dice/ending_card.hpp"
#include "ui/dice/odds_meter.hpp"
#include "ui/dice/score_panel.hpp"
#include "ui/dice/solo_controls.hpp"
#include "ui/dice/story_card.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

/// The items round a solo game's board, and where they go.
struct SoloPanel {
    SoloPanel(SoloBoard* board, const SoloControls::Actions& actions, Callback pick_player);

    /// Beside the board, on both sides of it in a very wide window, and below it in a tall one.
    Box layout() const;
    /// Shows how the table stands, but for the meter and the ending.
    void present(const SoloGame& game, const party::SoloTable& table, party::Party& party,
                 const SoloControls::Situation& situation) const;

    SoloBoard* board;

    GuestChip* player;
    /// Which stage, daily round or turn of a contest this is.
    Label* heading = new Label({}, {19, theme::on_felt, true, right});
    DicePad* pad = new DicePad;
    ScorePanel* score;
    StoryCard* story;
    SoloControls* controls;
    OddsMeter* meter = new OddsMeter;
    EndingCard* ending = new EndingCard;
    Effects* effects = new Effects;
};

} // namespace parlour::ui
