#pragma once

#include "ui/dice/race/race_words.hpp"
#include "ui/dice/score_panel.hpp"
#include "ui/dice/story_card.hpp"

namespace parlour::ui {

/// A racer at the keyboard decides in the open, on their own board and with the keys of Tactics.
class KeyboardTurn : public Panel {
    Q_OBJECT

public:
    using Chosen = std::function<void(const dice::Action&)>;

    KeyboardTurn(App& app, const SoloGame& game, const Chosen& chosen);

    SoloBoard& board() const { return *board_; }
    /// Somebody must be at the keyboard.
    void present(const party::RaceTable& table, const party::RaceView& view);
    void show_time(const QString& seconds) { clock_->set_text(seconds); }

private:
    const SoloGame& game_;
    SoloBoard* board_;
    Drawing* avatar_ = new Drawing;
    Label* name_ = (new Label({}, {40, theme::chalk, true, left}))->on_one_line();
    Label* clock_ = (new Label({}, {40, theme::warning, true, right}))->on_one_line();
    ScorePanel* score_;
    StoryCard* story_;
    std::array<Button*, 2> rerolls_{};
    Button* swap_;
    Button* keep_;
};

} // namespace parlour::ui
