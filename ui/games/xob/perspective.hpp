#pragma once

#include <QImage>
#include <QPainter>

namespace parlour::ui::xob {

/// Draws an opaque square picture onto a convex quadrilateral, darkened to `light` (0 to 1). QPainter can
/// do this too, but too slowly for a turning cube. Unless `filtered`, it takes the nearest pixel, which is
/// faster and is not seen in motion. Edges are not smoothed.
void draw_in_perspective(QPainter& painter, const QImage& picture, const QPolygonF& corners, qreal light,
                         bool filtered);

} // namespace parlour::ui::xob
