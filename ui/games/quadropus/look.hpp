#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/kit/item.hpp"

namespace parlour::ui::quadropus {

QColor colour_of(Team team);
QColor pale_colour_of(Team team);
QColor colour_of(Symbol symbol);
/// Tells the two pairs of a swap apart. Invalid for a hand that is not picked.
QColor colour_of_pick(const rules::SwapPicks& picks, std::size_t hand);
QString picture_of(Team team);
QString picture_of(Way way);
QString picture_of(Symbol symbol);

/// Draws a picture that faces right as Red has it, and mirrored for Green.
void draw_facing(QPainter& painter, const QString& picture, const QRectF& box, Team team);
/// A gesture on its disc. No symbol is a hand under its cloth.
void draw_hand(QPainter& painter, const QRectF& box, std::optional<Symbol> symbol, Team team = Team::red);
Artist hand_picture(Symbol symbol);
/// A team seen from behind, as its players feel it, with one of its hands picked out.
void draw_hand_map(QPainter& painter, const QRectF& box, std::size_t hand, const QColor& colour);

} // namespace parlour::ui::quadropus
