#pragma once

#include "ui/table/sheet.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// Three stars in a row, `earned` of them lit.
void draw_stars(QPainter& painter, const QRectF& box, int earned);

/// The twelve stages, and the guest's stars. A star on one stage opens the next.
class TourSheet : public Sheet {
    Q_OBJECT

public:
    TourSheet(Screen& screen, const SoloGame& game);
};

} // namespace parlour::ui
