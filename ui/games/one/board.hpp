#pragma once

#include "ui/games/one/chase.hpp"
#include "ui/games/one/ring_foresight.hpp"
#include "ui/games/one/ring_marks.hpp"

namespace parlour::ui::one {

/// ONE on the table: the ring with the dice inside it, the two pieces and the mouse's cheeses.
class Board : public SoloBoard {
    Q_OBJECT

public:
    Board();

    DiceFelt* dice() const override { return dice_; }
    Item* gains() const override { return plates_; }
    Foresight* foresight() const override { return foresight_; }
    void dress(std::optional<QColor> wood, const Artist& emblem) override;
    void present(const dice::Round& any, bool can_place) override;
    void animate(const dice::Round& round, Motion& motion, Effects& effects) override;
    bool take_key(int key) override;

private:
    using Start = int rules::Setup::*;

    /// Asks for a piece to start on a square, and says whether the rules allow it there.
    bool start_on(Start piece, int square);
    void drop(Start piece, QPointF point);
    void set_placing(bool placing);

    /// Holds the rest, which are placed in the ring's own units.
    Group* round_;
    Drawing* emblem_;
    RingItem* ring_;
    DiceFelt* dice_ = new DiceFelt(DiceFelt::bowl);
    CheesePlates* plates_ = new CheesePlates;
    Drawing* placing_hint_;
    Group* marks_;
    RingForesight* foresight_ = new RingForesight;
    Piece* cat_;
    Piece* mouse_;
    Chase chase_;
    rules::Setup setup_;
    bool placing_ = false;
};

} // namespace parlour::ui::one
