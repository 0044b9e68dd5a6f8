#pragma once

#include "ui/dice/foresight.hpp"
#include "ui/games/one/ring_geometry.hpp"
#include "ui/games/one/words.hpp"

namespace parlour::ui::one {

/// Draws a plan on a ring: the cat's way along the outer rim, and the mouse's along the inner.
void draw_plan(QPainter& painter, const RingGeometry& shape, const Foresight::Sight& sight);

/// It lies over the ring, and has its box.
class RingForesight : public Foresight {
    Q_OBJECT

public:
    /// A square on which a piece can be made to end, or to land before it is carried on.
    struct Target {
        bool cat = false;
        int square = 0;
        dice::Plan plan;
        dice::Result result = dice::Result::playing;
    };

    /// For each piece and square: a win if there is one, and otherwise the cheapest plan that does not lose.
    std::vector<Target> targets() const;
    QPointF place_of(const Target& target) const;
    QPainterPath shape() const override;
    /// Darkens the squares that the throw cannot reach. It goes under the pieces, so it is drawn apart.
    void draw_shade(QPainter& painter) const;
    bool shows_a_throw() const { return sight().has_value(); }

protected:
    std::vector<dice::Plan> plans_for(const dice::Round& round) const override;
    std::optional<dice::Plan> plan_at(QPointF point) const override;
    bool counts_upwards() const override { return true; }
    void draw(QPainter& painter) const override;

private:
    RingGeometry geometry(const dice::Round& round) const;
};

} // namespace parlour::ui::one
