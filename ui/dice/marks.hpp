#pragma once

#include "dice/rules/rules.hpp"
#include "ui/kit/item.hpp"

/// The signs with which boards show where a throw may lead.
namespace parlour::ui {

/// What a plan costs, as tokens round a point.
void draw_cost(QPainter& painter, QPointF centre, qreal size, int tokens);
/// A star on green for a win, a cross on red for a loss, and nothing while play goes on.
void draw_verdict(QPainter& painter, const QRectF& box, dice::Result result);
QColor colour_of(dice::Result result);

} // namespace parlour::ui
