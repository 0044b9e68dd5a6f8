#pragma once

#include <QPainter>

namespace parlour::ui {

/// Draws the picture data/<name>.svg, as large as fits the box.
void draw_art(QPainter& painter, const QString& name, const QRectF& box);

} // namespace parlour::ui
