#pragma once

#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// The two dice in their tray, with their names.
class DiceTray : public Item {
public:
    DiceTray(QGraphicsItem* parent, const QRectF& place);

    void set_look(const DiceLook& look);
    void set_dice(const solo::Tray& tray);
    /// Queues what an action does to the dice, which end up showing `dice`.
    void animate(const solo::Action& action, solo::Dice dice, Motion& motion);

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF seat(std::size_t die) const;

    std::array<Die*, 2> dice_;
    std::array<QString, 2> names_;
};

} // namespace parlour::ui
