#pragma once

#include "ui/kit/art.hpp"
#include "ui/kit/text.hpp"

#include <QPainter>
#include <QPainterPath>

/// What things on the table are made of.
namespace parlour::ui {

/// How far a shadow reaches beyond the shape that casts it.
inline constexpr qreal shadow_reach = 14;

inline QRectF inset(const QRectF& box, qreal by) {
    return box.adjusted(by, by, -by, -by);
}

inline QRectF square_at(QPointF centre, qreal side) {
    return {centre.x() - (side / 2), centre.y() - (side / 2), side, side};
}

/// Device pixels to one unit of the painter's coordinates.
qreal pixel_scale(const QPainter& painter);
/// On paper, pictures stay vectors and nothing casts a shadow.
bool is_on_paper(const QPainter& painter);

void fill_rounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& brush);
void outline_rounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen);
void fill_disc(QPainter& painter, QPointF centre, qreal radius, const QBrush& brush);
QLinearGradient top_lit(const QRectF& box, const QColor& colour, int strength = 112);

void draw_shadow(QPainter& painter, const QRectF& box, qreal radius);
/// The soft patch under a piece that stands on the table.
void draw_ground_shadow(QPainter& painter, QPointF centre, qreal width, qreal height, qreal strength = 0.45);
void draw_card(QPainter& painter, const QRectF& box, qreal radius = 16, const QColor& colour = theme::card);
void fill_wood(QPainter& painter, const QPainterPath& shape, const QColor& colour = theme::walnut);
/// A walnut frame round a felt floor.
void draw_tray(QPainter& painter, const QRectF& box);
/// A dark hollow in the felt.
void draw_well(QPainter& painter, const QRectF& box, qreal radius = 16);
/// A gauge filled from the left to `share`, 0 to 1.
void draw_gauge(QPainter& painter, const QRectF& box, qreal share, const QColor& colour);

qreal keycap_height();
qreal keycap_width(const QString& key, qreal height);
void draw_keycap(QPainter& painter, const QRectF& box, const QString& key, const QColor& colour);

} // namespace parlour::ui
