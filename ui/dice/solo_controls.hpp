#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// The buttons under a solo game's story. Only those that have a use are in view.
class SoloControls : public Panel {
    Q_OBJECT

public:
    struct Actions {
        Callback next;
        std::function<void(std::size_t die)> reroll;
        Callback cancel_reroll;
        Callback swap;
        Callback hint;
        Callback take_back;
        Callback review;
        Callback toggle_real_dice;
        Callback pass_on;
        Callback concede;
        Callback skip;
    };
    /// What the screen knows beyond the table's view.
    struct Situation {
        bool real_dice = false;
        /// The value of a real die that was thrown again is awaited.
        bool rerolling = false;
        /// Whose turn at the laptop is next, if anybody's.
        QString next_guest;
        /// The round can no longer be won.
        bool hopeless = false;
    };

    explicit SoloControls(const Actions& actions);

    Button& next() const { return *next_; }
    void offer(const party::SoloView& view, const DiceLook& dice, const Situation& now);
    /// Lights the button of a decision, until the next offer.
    void recommend(const dice::Action& decision);

private:
    Button* next_;
    std::array<Button*, 2> rerolls_;
    Button* cancel_reroll_;
    Button* swap_;
    Button* hint_;
    Button* take_back_;
    Button* review_;
    Button* real_dice_;
    Button* pass_on_;
    Button* concede_;
    Button* skip_;
};

} // namespace parlour::ui
