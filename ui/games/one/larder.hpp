#pragma once

#include "ui/kit/item.hpp"

namespace parlour::ui::one {

/// The slots inside the ring that the mouse's cheeses fill.
class Larder : public Item {
    Q_OBJECT

public:
    static constexpr QSizeF size{380, 250};

    Larder(QGraphicsItem* parent, QPointF centre);

    QString caption() const override { return tr("%1 of %2 cheeses").arg(filled_).arg(slots_); }
    void fill(int filled, int slot_count);
    /// Where a slot, counted from 0, lies in the parent.
    QRectF slot_in_parent(int slot) const { return mapRectToParent(slot_box(slot)); }

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF slot_box(int slot) const;

    int filled_ = 0;
    int slots_ = 1;
};

} // namespace parlour::ui::one
