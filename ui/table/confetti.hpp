#pragma once

#include "ui/table/item.hpp"
#include "ui/table/motion.hpp"

namespace parlour::ui {

/// A burst of paper over a win. It has its own clock, so play never waits for it.
class Confetti : public Item {
public:
    Confetti(QGraphicsItem* parent, const QRectF& place);

    void burst(Speed speed);
    void sweep_up() { motion_.finish(); }

protected:
    void draw(QPainter& painter) const override;

private:
    Motion motion_;
    qreal age_ = 0;
};

} // namespace parlour::ui
