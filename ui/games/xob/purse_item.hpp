#pragma once

#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// The player's treasure, in a row from the most valuable piece down.
class PurseItem : public Item {
    Q_OBJECT

public:
    PurseItem();

    QString caption() const override { return tr("%1 points in the purse").arg(purse_.total()); }
    void present(const rules::Purse& purse);
    /// Queues one piece's flight from a place in the scene into the purse, or the other way.
    void take(int value, QPointF from, int delay, Motion& motion, Effects& effects);
    void pay(int value, QPointF to, int delay, Motion& motion, Effects& effects);

protected:
    void draw(QPainter& painter) const override;

private:
    qreal piece_size() const { return std::min(62.0, box().height()); }
    QPointF in_row(const rules::Purse& purse, int index) const;
    /// Where the last piece of a value lies in the scene, once all that is queued has happened.
    QPointF place_of(int value) const;

    rules::Purse purse_;
    rules::Purse queued_;
};

} // namespace parlour::ui::xob
