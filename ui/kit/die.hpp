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

/// A solid die showing `value`. A value of 0 is a die not yet thrown.
void draw_die(QPainter& painter, const QRectF& box, const DieLook& look, int value);
/// The same in any attitude. Its edge is `die_edge_share` of the box.
void draw_die(QPainter& painter, const QRectF& box, const DieLook& look, const QQuaternion& turn,
              bool blank = false);
inline constexpr qreal die_edge_share = 0.84;

/// The picture of two dice, for a rulebook.
Artist dice_picture(const DieLook& first, int first_value, const DieLook& second, int second_value);

} // namespace parlour::ui
