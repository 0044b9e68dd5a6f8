#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// Takes the values of real dice, by click or by digit.
class DicePad : public Item {
    Q_OBJECT

public:
    DicePad();

    /// Asks for both dice, or, if `kept` has a value for one, only for the other.
    void ask(const DiceLook& look, dice::Dice kept = {});
    bool take_key(int key);
    /// Where a die's value is to be clicked.
    QRectF cell(std::size_t die, int value) const;
    qreal natural_height(qreal /*width*/) const override { return line_height(20) + 132; }
    dice::Dice dice() const { return dice_; }
    bool complete() const { return dice_[0] != 0 && dice_[1] != 0; }

Q_SIGNALS:
    void refused(const QString& why);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void enter_digit(int digit);

    DiceLook look_;
    dice::Dice dice_{};
    dice::Dice kept_{};
};

} // namespace parlour::ui
