#include "ui/dice/dice_pad.hpp"

#include <QCursor>
#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {

DicePad::DicePad() {
    setObjectName("pad");
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
}

void DicePad::ask(const DiceLook& look, dice::Dice kept) {
    look_ = look;
    dice_ = kept_ = kept;
    update();
}

QRectF DicePad::cell(std::size_t die, int value) const {
    const int rows = 1 + (look_[1].sides / 6);
    const int row = static_cast<int>(die) + ((value - 1) / 6);
    const QRectF room = box().adjusted(24 + (68 * text_scale()), 18 + line_height(20), -18, -14);
    const QSizeF pitch(room.width() / 6, room.height() / rows);
    return square_at(room.topLeft() +
                         QPointF((((value - 1) % 6) + 0.5) * pitch.width(), (row + 0.5) * pitch.height()),
                     std::min(pitch.width(), pitch.height()) - 5);
}

void DicePad::enter_digit(int digit) {
    const std::size_t die = dice_[0] == 0 || kept_[1] != 0 ? 0 : 1;
    // A 1 followed by 0, 1 or 2 spells a twelve-sided die's higher values.
    const int joined = (dice_[die] * 10) + digit;
    const int value = joined <= look_[die].sides ? joined : digit;
    if (value >= 1 && value <= look_[die].sides) {
        dice_[die] = value;
    } else {
        Q_EMIT refused(tr("The %1 die has no %2. Type it again.").arg(look_[die].name).arg(value));
    }
}

bool DicePad::take_key(int key) {
    if (key == shortcut::erase) {
        const std::size_t die = dice_[1] != kept_[1] ? 1 : 0;
        dice_[die] = kept_[die];
    } else if (key >= '0' && key <= '9') {
        enter_digit(key - '0');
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
    draw_line(painter, {14, 15, box().width() - 28, line_height(20)}, tr("Click or type what you threw"),
              {20, theme::chalk});
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        draw_line(painter, {18, cell(die, 1).center().y() - 20, 70 * text_scale(), 40}, look_[die].name,
                  {19, theme::chalk, true, left});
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
