#include "ui/table/solo/dice_tray.hpp"

#include "ui/table/durations.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui {

DiceTray::DiceTray(QGraphicsItem* parent, const QRectF& place)
    : Item(parent, place), dice_{new Die(this, seat(0)), new Die(this, seat(1))} {}

QRectF DiceTray::seat(std::size_t die) const {
    return square_at({box().width() * (die == 0 ? 0.29 : 0.71), (box().height() / 2) - 14}, 104);
}

void DiceTray::set_look(const DiceLook& look) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->set_look(look[die]);
        names_[die] = look[die].name;
    }
    update();
}

void DiceTray::set_dice(const solo::Tray& tray) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->place(seat(die));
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

void DiceTray::draw(QPainter& painter) const {
    draw_tray(painter, box());
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        draw_line(painter, {seat(die).center().x() - 76, box().bottom() - 46, 152, 30}, names_[die],
                  {22, theme::chalk, true});
    }
}

} // namespace parlour::ui
