#pragma once

#include "ui/dice/dice_pad.hpp"
#include "ui/dice/ending_card.hpp"
#include "ui/dice/odds_meter.hpp"
#include "ui/dice/score_panel.hpp"
#include "ui/dice/story_card.hpp"
#include "ui/dice/token_switch.hpp"
#include "ui/kit/effects.hpp"

namespace parlour::ui {

/// A solo game's board, the items round it, and where they go.
struct SoloPanel {
    /// `point` is told which plan the pointer or the focus is on, among the buttons and the dice.
    SoloPanel(PartyScreen& screen, const SoloGame& game,
              const std::function<void(const std::optional<dice::Plan>&)>& point);

    /// Beside the board, on both sides of it in a very wide window, and below it in a tall one. `who` heads
    /// it, and `stage` is the board or holds it.
    Box layout(const Box& who, Item* stage) const;
    /// Shows the board, the dice and the score.
    void present(const dice::Round& round, DiceFelt::Use use, bool can_place,
                 const ScorePanel::Rivals& rivals) const;
    void present(const Offers& offers) const;

    const SoloGame& game;
    SoloBoard* board;
    DicePad* pad = new DicePad;
    ScorePanel* score;
    StoryCard* story;
    Button* next;
    TokenSwitch* tokens;
    std::vector<OfferButton*> pointable;
    /// The big button, and the others that have a use.
    Panel* controls = new Panel;
    OddsMeter* meter = new OddsMeter;
    EndingCard* ending = new EndingCard;
    Effects* effects = new Effects;
};

} // namespace parlour::ui
