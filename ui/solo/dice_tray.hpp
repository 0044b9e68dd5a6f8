#pragma once

#include "ui/solo/solo_game.hpp"

namespace parlour::ui {

/// The two dice in their tray, with their names.
class DiceTray : public Panel {
public:
    DiceTray();

    void set_look(const DiceLook& look);
    void set_dice(const solo::Tray& tray);
    /// Queues what an action does to the dice, which end up showing `dice`.
    void animate(const solo::Action& action, solo::Dice dice, Motion& motion);

private:
    std::array<Die*, 2> dice_{};
    std::array<Label*, 2> names_{};
};

} // namespace parlour::ui
