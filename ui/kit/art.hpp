#pragma once

#include <QPainter>

namespace parlour::ui {

/// Draws the picture data/<name>.svg, as large as fits the box.
void draw_art(QPainter& painter, const QString& name, const QRectF& box);

/// Starts unpacking, on another core, the pictures that were drawn at build time for the first frame.
void unpack_prepared_art();

} // namespace parlour::ui
