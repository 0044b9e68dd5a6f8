#pragma once

#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// The pile, the player's purse, and the treasure that flies between them.
class Treasury : public Item {
    Q_OBJECT

public:
    Treasury();

    /// Both are for the board to lay out, under this item.
    Item* pile() const { return pile_; }
    Item* purse() const { return tray_; }

    QString caption() const override { return tr("%1 points in the purse").arg(purse_.total()); }
    void present(const rules::Purse& purse);
    /// Queues one piece's flight into the purse, or back to the pile.
    void fly(int value, bool gained, Motion& motion);

private:
    QPointF pile_spot(int value) const;
    /// Where the last piece of a value lies in the purse.
    QPointF purse_spot(const rules::Purse& purse, int value) const;

    rules::Purse purse_;
    Drawing* pile_;
    Drawing* tray_;
    Drawing* flying_;
};

} // namespace parlour::ui::xob
