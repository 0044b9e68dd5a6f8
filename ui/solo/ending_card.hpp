#pragma once

#include "ui/kit/confetti.hpp"
#include "ui/solo/tour_sheet.hpp"

namespace parlour::ui {

/// How a round ended, in the middle of the board.
class EndingCard : public Panel {
    Q_OBJECT

public:
    EndingCard();

    /// The card and its confetti, to lie over the board.
    Box overlay();
    void present(const Ending& ending, const QString& footnote, bool won, Speed speed);
    /// On a stage of the tour.
    void set_stars(std::optional<int> stars);
    void put_away();

private:
    void draw_ground(QPainter& painter, const QRectF& box) const;

    Drawing* picture_;
    Stars* stars_;
    Label* headline_;
    Label* detail_;
    Label* footnote_;
    bool won_ = false;
    Confetti* confetti_;
    Motion entrance_;
};

} // namespace parlour::ui
