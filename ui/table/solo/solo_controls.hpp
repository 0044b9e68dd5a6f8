#pragma once

#include "ui/table/button.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// The buttons under a solo game's story. Only those that have a use are in view.
class SoloControls : public Group {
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
    };

    struct Situation {
        bool tactics = false;
        bool deciding = false;
        /// The value of a real die that was thrown again is awaited.
        bool rerolling = false;
        bool over = false;
        bool can_swap = false;
        bool can_take_back = false;
        /// Nobody is helped in a contest.
        bool contest = false;
        bool own_dice_allowed = true;
        bool real_dice = false;
    };

    SoloControls(QGraphicsItem* parent, const QRectF& place, const Actions& actions);

    Button& next() const { return *next_; }
    void name_dice(const DiceLook& dice);
    void offer(const Situation& now);

private:
    Button* next_;
    std::array<Button*, 2> rerolls_{};
    Button* cancel_reroll_ = nullptr;
    Button* swap_ = nullptr;
    Button* hint_ = nullptr;
    Button* take_back_ = nullptr;
    Button* review_ = nullptr;
    Button* real_dice_ = nullptr;
};

} // namespace parlour::ui
