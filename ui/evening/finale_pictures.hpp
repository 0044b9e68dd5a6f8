#pragma once

#include "ui/evening/honours.hpp"

/// The finale as it is drawn: on the screen, as a picture and on paper.
namespace parlour::ui {

/// An award's picture on a rosette.
void draw_medal(QPainter& painter, const QRectF& box, const QString& picture);
/// These guests' animals, as large as fit, and in rays of light if they are `lit`.
void draw_faces(QPainter& painter, const QRectF& box, const std::vector<Honour>& honours, bool lit);
/// A guest's place, points and award, on felt. The deed is left out where the box is too small for it.
void draw_honour(QPainter& painter, const QRectF& box, const Honour& honour, const AwardWords& words);

/// A PNG of the podium and every award.
std::string finale_picture(const Honours& honours);
/// A PDF with a page for each guest, in their language.
std::string certificates(const Honours& honours);
/// One of its pages as a PNG, in the language that is being spoken. It is small enough for a phone's line.
QByteArray certificate_picture(const Honours& honours, const Honour& honour);

} // namespace parlour::ui
