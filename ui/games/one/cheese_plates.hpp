#pragma once

#include "ui/kit/item.hpp"

namespace parlour::ui::one {

/// The plates that the mouse's cheeses fill.
class CheesePlates : public Item {
    Q_OBJECT

public:
    QString caption() const override { return tr("%1 of %2 cheeses").arg(filled_).arg(slots_); }
    void fill(int filled, int slot_count);
    /// Where a slot, counted from 0, lies in the scene.
    QPointF place_of(int slot) const { return mapToScene(slot_box(slot).center()); }

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF slot_box(int slot) const;

    int filled_ = 0;
    int slots_ = 1;
};

} // namespace parlour::ui::one
