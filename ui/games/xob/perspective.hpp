#pragma once

#include <QImage>
#include <QPainter>

namespace parlour::ui::xob {

/// Draws an opaque square picture onto a convex quadrilateral, darkened to `light` (0 to 1). QPainter can
/// do this too, but takes five times as long, which is too slow for a turning cube. Edges are not smoothed.
void draw_in_perspective(QPainter& painter, const QImage& picture, const QPolygonF& corners, qreal light);

} // namespace parlour::ui::xob
