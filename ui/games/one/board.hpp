#pragma once

#include "ui/games/one/larder.hpp"
#include "ui/games/one/piece.hpp"
#include "ui/games/one/ring_item.hpp"
#include "ui/solo/solo_game.hpp"

namespace parlour::ui::one {

/// ONE on the table: the ring, the two pieces and the mouse's cheeses.
class Board : public SoloBoard {
    Q_OBJECT

public:
    Board();

    void present(const party::SoloView& view) override;
    void animate(const party::SoloRound& round, Motion& motion) override;
    bool take_key(int key) override;

private:
    using Start = int rules::Setup::*;

    /// Asks for a piece to start on a square, and says whether the rules allow it there.
    bool start_on(Start piece, int square);
    void drop(Start piece, QPointF point);
    /// Marks where a decision would leave the pieces, until they are next presented or moved.
    void foreshadow(const rules::Position& position, bool swapped);
    void stand(Piece* piece, qreal square, qreal height = 0);
    void hop(Piece* piece, int from, int steps, int milliseconds, Motion& motion);
    static void jolt(Piece* piece, const QString& pose, Motion& motion);
    void carry_cheese(const rules::CheeseEaten& eaten, Motion& motion);
    void set_placing(bool placing);

    /// Holds the rest, which are placed in the ring's own units.
    Group* round_;
    RingItem* ring_;
    Larder* larder_;
    Drawing* placing_hint_;
    Group* marks_;
    Drawing* flying_cheese_;
    Piece* cat_;
    Piece* mouse_;
    rules::Setup setup_;
    bool placing_ = false;
};

} // namespace parlour::ui::one
