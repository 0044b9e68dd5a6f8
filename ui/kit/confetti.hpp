#pragma once

#include "ui/kit/item.hpp"
#include "ui/kit/motion.hpp"

namespace parlour::ui {

/// A burst of paper over a win. It has its own clock, so play never waits for it.
class Confetti : public Item {
public:
    Confetti();

    void burst(Speed speed);
    void sweep_up() { motion_.finish(); }

protected:
    void draw(QPainter& painter) const override;

private:
    Motion motion_;
    qreal age_ = 0;
};

} // namespace parlour::ui
