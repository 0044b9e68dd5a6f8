#pragma once

#include <QPainter>

namespace parlour::ui {

/// Draws the picture data/<name>.svg, as large as fits the box.
void draw_art(QPainter& painter, const QString& name, const QRectF& box);

/// Starts drawing a picture on another core, for a later draw_art() of up to `pixels` a side.
void prepare_art(const QString& name, int pixels);

} // namespace parlour::ui
