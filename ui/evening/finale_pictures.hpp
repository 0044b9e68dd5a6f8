#pragma once

#include "ui/evening/evening_words.hpp"

#include <QDate>

/// The finale as it is drawn: on the screen, as a picture and on paper.
namespace parlour::ui {

/// An award with its guest as they were, so that it can be drawn at any time.
struct Honour {
    party::Award award;
    party::Guest guest;
    AwardWords words;
};

std::vector<Honour> honours_of(const App& app);

/// The three highest scores, on felt. Equals share a step.
void draw_podium(QPainter& painter, const QRectF& box, const std::vector<Honour>& honours);
void draw_honour(QPainter& painter, const QRectF& box, const Honour& honour);

/// A PNG of the podium and every award.
std::string finale_picture(const std::vector<Honour>& honours, QDate date);
/// A PDF with a page for each guest.
std::string certificates(const std::vector<Honour>& honours, QDate date);

} // namespace parlour::ui
