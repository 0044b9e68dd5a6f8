#pragma once

#include "games/xob/game.hpp"
#include "ui/dice/solo_game.hpp"

/// How Xob's parts are drawn, wherever they appear.
namespace parlour::ui::xob {

namespace rules = parlour::xob;

/// A face is drawn in a square of this side.
inline constexpr qreal face_side = 400;
inline constexpr QColor cube_wood{0x9A, 0x66, 0x3A};

DiceLook dice_look(int face_size);
QColor ground_of(rules::Kind kind);
QString picture_of(rules::Kind kind);
/// The same, in the square's guise.
QColor ground_of(rules::Square square);
QString picture_of(rules::Square square);
/// The cube as the next move finds it, with what its eaters really take.
rules::Cube cube_in_play(const dice::RoundOf<rules::Game>& round);
/// Whom battles are fought against, if that is an expedition's opponent. Otherwise it is empty.
QString opponent_picture(const rules::Setup& setup);
/// "+5", "−10" or "±15". A curse and a blank have none.
QString worth_of(rules::Square square);

/// Where a square, counted from 1, lies on its face.
QRectF square_box(int square, int face_size);
/// A face's column and row in the net that folds into the cube of face_frames().
QPointF place_in_net(int face);
/// A `plain` face has no wood.
void draw_face(QPainter& painter, const rules::Cube& cube, int face, bool plain = false,
               const QColor& wood = cube_wood);
/// The frame round the square that the piece is on.
void draw_landing(QPainter& painter, const QRectF& square, qreal radius, qreal thickness);
void draw_treasure(QPainter& painter, const QRectF& box, int value);

} // namespace parlour::ui::xob
