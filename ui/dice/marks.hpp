#pragma once

#include "dice/rules/rules.hpp"
#include "ui/kit/item.hpp"

/// The signs with which boards show where a throw may lead.
namespace parlour::ui {

/// The mark of keeping, a brass disc, or of swapping, a blue tile. It holds `picture`, or else its own sign.
void draw_badge(QPainter& painter, const QRectF& box, bool swapped, const QString& picture = {});
/// A star on green for a win, a cross on red for a loss, and nothing while play goes on.
void draw_verdict(QPainter& painter, const QRectF& box, dice::Result result);
QColor colour_of(dice::Result result);

} // namespace parlour::ui
