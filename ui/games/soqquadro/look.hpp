#pragma once

#include "games/soqquadro/table.hpp"
#include "ui/party/parts.hpp"

/// How Soqquadro's parts are drawn, wherever they appear.
namespace parlour::ui::soqquadro {

namespace rules = parlour::soqquadro;

using rules::Key;
using rules::TableView;
using rules::command::Press;

QColor colour_of(rules::Deck deck);
QColor colour_of(rules::Colour colour);
/// The ink that reads on a deck's colour.
QColor ink_on(rules::Deck deck);

/// Each colour has a head of its own shape.
void draw_pawn(QPainter& painter, const QRectF& box, rules::Colour colour);
void draw_card_back(QPainter& painter, const QRectF& box, rules::Deck deck);
/// A find in small: its deck's colour and its value.
void draw_chip(QPainter& painter, const QRectF& box, rules::Deck deck, bool rejected = false);
/// `left` is the share of sand still to run.
void draw_hourglass(QPainter& painter, const QRectF& box, qreal sand_left, bool running);

} // namespace parlour::ui::soqquadro
