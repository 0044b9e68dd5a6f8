#pragma once

#include "ui/kit/confetti.hpp"
#include "ui/kit/panel.hpp"

namespace parlour::ui {

/// The card that ends a round, in the middle of the board.
class EndingCard : public Panel {
public:
    EndingCard();

    /// The card and its confetti, to lie over the board.
    Box overlay();
    /// It may be filled again while it is shown.
    void fill(const Box& contents);
    void bring_in(bool won, Speed speed);
    void put_away();

private:
    void draw_ground(QPainter& painter, const QRectF& box) const;

    bool won_ = false;
    Confetti* confetti_;
    Motion entrance_;
};

} // namespace parlour::ui
