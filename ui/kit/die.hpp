#pragma once

#include "ui/kit/item.hpp"

#include <QQuaternion>

namespace parlour::ui {

struct DieLook {
    QString name;
    QColor body;
    QColor marks;
    int sides = 6;
    /// Numerals in place of spots.
    bool numerals = false;
};

/// One side of a die seen flat, as a small sign for a value.
void draw_die_face(QPainter& painter, const QRectF& box, const DieLook& look, int value);

/// A solid die showing `value`, turned further by `spin`. A value of 0 is a die not yet thrown.
void draw_die(QPainter& painter, const QRectF& box, const DieLook& look, int value,
              const QQuaternion& spin = {});

/// The picture of two dice, for a rulebook.
Artist dice_picture(const DieLook& first, int first_value, const DieLook& second, int second_value);

/// A die that can be thrown.
class Die : public Item {
public:
    void arrange() override;

    QString caption() const override { return QString("%1: %2").arg(look_.name).arg(value_); }
    void set_look(DieLook look);
    /// The die on its way to showing `value`; at `progress` 1 it lies still. `from` is -1 or 1, the side it
    /// comes from.
    void tumble(int value, qreal progress = 1, int from = 1);

protected:
    void draw(QPainter& painter) const override;

private:
    DieLook look_;
    int value_ = 1;
    qreal progress_ = 1;
    int from_ = 1;
};

} // namespace parlour::ui
