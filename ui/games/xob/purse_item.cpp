#include "ui/games/xob/purse_item.hpp"

#include "ui/kit/durations.hpp"

namespace parlour::ui::xob {

PurseItem::PurseItem() {
    setToolTip(tr("Your treasure. The pieces always add up to your score."));
}

void PurseItem::present(const rules::Purse& purse) {
    queued_ = purse;
    if (std::exchange(purse_, purse) != purse) {
        update();
    }
}

QPointF PurseItem::in_row(const rules::Purse& purse, int index) const {
    const int pieces = purse.count(5) + purse.count(10) + purse.count(15);
    const qreal pitch = std::min(piece_size() + 2, (box().width() - piece_size()) / std::max(1, pieces - 1));
    return {(piece_size() / 2) + (index * pitch), box().center().y()};
}

QPointF PurseItem::place_of(int value) const {
    int index = -1;
    for (const int kind : rules::piece_values) {
        index += kind >= value ? queued_.count(kind) : 0;
    }
    return mapToScene(in_row(queued_, index));
}

void PurseItem::take(int value, QPointF from, int delay, Motion& motion, Effects& effects) {
    queued_.add(value);
    effects.fly(motion, delay, from, place_of(value), piece_size(), drawn(draw_treasure, value));
    motion.then(
        [this, value] {
            purse_.add(value);
            update();
        },
        delay + duration::flight);
}

void PurseItem::pay(int value, QPointF to, int delay, Motion& motion, Effects& effects) {
    effects.fly(motion, delay, place_of(value), to, piece_size(), drawn(draw_treasure, value));
    queued_.remove(value);
    motion.then(
        [this, value] {
            purse_.remove(value);
            update();
        },
        delay);
}

void PurseItem::draw(QPainter& painter) const {
    if (purse_.total() == 0) {
        draw_line(painter, box(), tr("Your purse is empty."), {19, theme::on_felt, false, left});
    }
    const PictureText carved;
    int index = 0;
    for (const int value : {15, 10, 5}) {
        for (int piece = 0; piece < purse_.count(value); ++piece) {
            draw_treasure(painter, square_at(in_row(purse_, index++), piece_size()), value);
        }
    }
}

} // namespace parlour::ui::xob
