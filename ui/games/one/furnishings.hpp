#pragma once

#include "games/one/game.hpp"
#include "ui/games/one/ring_geometry.hpp"

#include <QPainter>

namespace parlour::ui::one {

/// The mouse's picture, if it is one of an expedition's opponents. Otherwise it is empty.
QString opponent_picture(const parlour::one::Setup& setup);
/// Draws over a ring what a room and its opponent have put there. `eaten` has a bit for each square whose
/// milk or cheese is gone.
void draw_furnishings(QPainter& painter, QPointF centre, const parlour::one::Setup& setup,
                      std::uint64_t eaten);
/// What is on a square and what it does, under the round's rules.
QString explain_square(const parlour::one::Setup& setup, int square, bool eaten);

} // namespace parlour::ui::one
