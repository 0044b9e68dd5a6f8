#pragma once

#include "ui/dice/dice_pad.hpp"
#include "ui/dice/ending_card.hpp"
#include "ui/dice/odds_meter.hpp"
#include "ui/dice/score_panel.hpp"
#include "ui/dice/story_card.hpp"
#include "ui/kit/effects.hpp"

namespace parlour::ui {

/// A solo game's board, the items round it, and where they go.
struct SoloPanel {
    SoloPanel(PartyScreen& screen, const SoloGame& game);

    /// Beside the board, on both sides of it in a very wide window, and below it in a tall one. `who` heads
    /// it.
    Box layout(const Box& who) const;
    /// Shows the board, the dice, the score and a waiting throw. With no `use` for the dice, no trick is
    /// offered.
    void present(const dice::Round& round, const std::vector<Decision>& decisions, DiceFelt::Use use,
                 bool can_place = false, const ScorePanel::Rivals& rivals = {},
                 const QString& tip = {}) const;

    const SoloGame& game;
    SoloBoard* board;
    DicePad* pad = new DicePad;
    ScorePanel* score;
    StoryCard* story;
    Button* next;
    /// The big button, and the others that have a use.
    Panel* controls = new Panel;
    OddsMeter* meter = new OddsMeter;
    EndingCard* ending = new EndingCard;
    Effects* effects = new Effects;
};

} // namespace parlour::ui
