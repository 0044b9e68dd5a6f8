#include "ui/solo/dice_tray.hpp"

#include "ui/kit/durations.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

DiceTray::DiceTray() : Panel(draw_tray) {
    std::vector<Box> seats;
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die] = new Die;
        names_[die] = (new Label({}, {22, theme::chalk, true}))->on_one_line();
        names_[die]->keep_quiet();
        seats.push_back(column({Box(dice_[die]).fill().at_most(150, 150), names_[die]}).spaced(8).fill());
    }
    lay(row(seats).padded(30, 18));
}

void DiceTray::set_look(const DiceLook& look) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->set_look(look[die]);
        names_[die]->set_text(look[die].name);
    }
}

void DiceTray::set_dice(const solo::Tray& tray) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->tumble(std::max(tray.dice[die], 1));
        // A throw that has been played is in the story.
        dice_[die]->keep_quiet(!tray.waiting);
    }
}

void DiceTray::animate(const solo::Action& action, solo::Dice dice, Motion& motion) {
    if (std::holds_alternative<solo::Keep>(action)) {
        return;
    }
    const auto* reroll = std::get_if<solo::Reroll>(&action);
    const std::array moves{reroll == nullptr || reroll->die == 0, reroll == nullptr || reroll->die == 1};
    // In a swap the dice only turn over; in a throw they tumble.
    const qreal head_start = std::holds_alternative<solo::Swap>(action) ? 0.55 : 0;
    cue_sound(*this, Tune::dice, motion);
    motion.during(duration::tumble, [this, dice, moves, head_start](qreal progress) {
        for (std::size_t die = 0; die < dice_.size(); ++die) {
            if (moves[die]) {
                dice_[die]->tumble(dice[die], between(head_start, 1.0, progress), die == 0 ? -1 : 1);
            }
        }
    });
}

} // namespace parlour::ui
