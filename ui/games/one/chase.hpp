#pragma once

#include "ui/games/one/cheese_plates.hpp"
#include "ui/games/one/piece.hpp"
#include "ui/games/one/ring_item.hpp"
#include "ui/games/one/words.hpp"

namespace parlour::ui::one {

/// The cat and the mouse as actors: how they stand between turns, and how they play one out.
class Chase {
public:
    /// The ring and the pieces have one parent.
    Chase(RingItem* ring, Piece* cat, Piece* mouse, CheesePlates* plates)
        : ring_(ring), cat_(cat), mouse_(mouse), plates_(plates) {}

    void present(const Round& round) const;
    /// Queues the round's last action.
    void animate(const Round& round, Motion& motion, Effects& effects) const;

private:
    /// What a turn's parts are queued on.
    struct Turn {
        const Round& round;
        Motion& motion;
        Effects& effects;
    };

    void stand(Piece* piece, qreal square, qreal height = 0) const;
    QPointF in_scene(qreal square) const;
    static void start_with(Piece* piece, const QString& pose, Motion& motion);
    void run(Piece* piece, const QString& gait, qreal from, qreal steps, Motion& motion) const;

    void scurry(const rules::MouseMoved& move, const Turn& turn) const;
    void slip_through(const rules::MouseMoved& move, const Turn& turn) const;
    void earn(const rules::TokensEarned& earned, const Turn& turn) const;
    void wriggle(const QString& pose_after, const Turn& turn) const;
    void snap(const Turn& turn) const;
    void nibble(const rules::CheeseEaten& eaten, const Turn& turn) const;
    void panic(const Turn& turn) const;
    void prowl(const rules::CatMoved& move, const Turn& turn) const;
    void back_off(int from, const Turn& turn) const;
    void seize(const Turn& turn) const;
    void collide(const Turn& turn) const;
    /// The two on one square, as they stay at the end. At 0 they are still on its middle.
    void part(int square, qreal progress, qreal mouse_height = 0) const;

    RingItem* ring_;
    Piece* cat_;
    Piece* mouse_;
    CheesePlates* plates_;
};

} // namespace parlour::ui::one
