#pragma once

#include "ui/kit/art.hpp"
#include "ui/kit/item.hpp"

#include <QPainter>

namespace parlour::ui {

/// Three stars in a row, some of them lit.
class Stars : public Item {
    Q_OBJECT

public:
    explicit Stars(int earned) : earned_(earned) {}

    QString caption() const override { return tr("%1 of 3 stars").arg(earned_); }

protected:
    void draw(QPainter& painter) const override {
        const qreal opacity = painter.opacity();
        for (int star = 0; star < 3; ++star) {
            const QRectF place(star * box().width() / 3, 0, box().width() / 3, box().height());
            painter.setOpacity(opacity * (star < earned_ ? 1 : 0.22));
            draw_art(painter, "shell/art/star", star < earned_ ? place : inset(place, box().height() * 0.14));
        }
    }

private:
    int earned_;
};

} // namespace parlour::ui
