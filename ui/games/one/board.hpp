#pragma once

#include "ui/games/one/larder.hpp"
#include "ui/games/one/piece.hpp"
#include "ui/games/one/ring_item.hpp"
#include "ui/table/motion.hpp"

namespace parlour::ui::one {

/// ONE on the table: the ring, the two pieces and the mouse's cheeses.
class Board : public Item {
    Q_OBJECT

public:
    explicit Board(QGraphicsItem* parent);

    /// While `placing`, the pieces can be dragged.
    void present(const rules::Setup& setup, const rules::Position& position, bool placing);
    /// Marks where a decision would leave the pieces, until they are next presented or moved.
    void foreshadow(const rules::Position& position, bool swapped);
    void animate(const rules::Game::Events& events, Motion& motion);

Q_SIGNALS:
    void catDropped(int square);
    void mouseDropped(int square);

private:
    void stand(Piece* piece, qreal square, qreal height = 0);
    void hop(Piece* piece, int from, int steps, int milliseconds, Motion& motion);
    static void jolt(Piece* piece, const QString& pose, Motion& motion);
    void carry_cheese(const rules::CheeseEaten& eaten, Motion& motion);
    void set_placing(bool placing);

    RingItem* ring_;
    Larder* larder_;
    Drawing* placing_hint_;
    Group* marks_;
    Drawing* flying_cheese_;
    Piece* cat_;
    Piece* mouse_;
    int cheeses_ = 1;
};

} // namespace parlour::ui::one
