#include "ui/table/solo/dice_pad.hpp"

#include <QCursor>
#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {

DicePad::DicePad(QGraphicsItem* parent, const QRectF& place) : Item(parent, place) {
    setObjectName("pad");
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

void DicePad::ask(const DiceLook& look, solo::Dice kept) {
    look_ = look;
    dice_ = kept_ = kept;
    update();
}

QRectF DicePad::cell(std::size_t die, int value) const {
    const int rows = 1 + (look_[1].sides / 6);
    const int row = static_cast<int>(die) + ((value - 1) / 6);
    const qreal pitch = rows == 2 ? 58 : 45;
    const qreal y = 44 + ((box().height() - 56 - (rows * pitch)) / 2) + ((row + 0.5) * pitch);
    return square_at({110 + (((value - 1) % 6) * 43.5), y}, 38);
}

void DicePad::enter_digit(int digit) {
    const std::size_t die = dice_[0] == 0 || kept_[1] != 0 ? 0 : 1;
    // A 1 followed by 0, 1 or 2 spells a twelve-sided die's higher values.
    const int joined = (dice_[die] * 10) + digit;
    const int value = joined <= look_[die].sides ? joined : digit;
    if (value >= 1 && value <= look_[die].sides) {
        dice_[die] = value;
    }
}

bool DicePad::take_key(int key) {
    if (key == Qt::Key_Backspace) {
        const std::size_t die = dice_[1] != kept_[1] ? 1 : 0;
        dice_[die] = kept_[die];
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        enter_digit(key - Qt::Key_0);
    } else {
        return false;
    }
    update();
    return true;
}

void DicePad::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        for (int value = 1; value <= look_[die].sides; ++value) {
            if (kept_[die] == 0 && inset(cell(die, value), -3).contains(event->pos())) {
                dice_[die] = value;
            }
        }
    }
    update();
}

void DicePad::draw(QPainter& painter) const {
    draw_tray(painter, box());
    draw_line(painter, {16, 16, box().width() - 32, 28}, tr("Click or type what you threw"),
              {20, theme::chalk});
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        draw_line(painter, {20, cell(die, 1).top(), 66, 38}, look_[die].name, {19, theme::chalk, true, left});
        for (int value = 1; value <= look_[die].sides; ++value) {
            if (dice_[die] == value) {
                fill_rounded(painter, inset(cell(die, value), -4), 10, theme::brass);
            }
            painter.setOpacity(dice_[die] == 0 || dice_[die] == value ? 1 : 0.4);
            draw_die_face(painter, cell(die, value), look_[die], value);
            painter.setOpacity(1);
        }
    }
}

} // namespace parlour::ui
