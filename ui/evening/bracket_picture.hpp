#pragma once

#include "party/evening/evening.hpp"
#include "ui/kit/item.hpp"

namespace parlour::ui {

/// A tournament's tree on card stock: the teams down the left, and the way to the trophy.
void draw_bracket(QPainter& painter, const QRectF& box, const party::Bracket& bracket,
                  const QStringList& names);

} // namespace parlour::ui
