#pragma once

#include "ui/dice/foresight.hpp"
#include "ui/games/xob/look.hpp"
#include "ui/games/xob/words.hpp"

namespace parlour::ui::xob {

/// Draws the cube laid flat, a column for each face, with what a plan for its waiting throw would pay.
void draw_flat_cube(QPainter& painter, const QRectF& box, const Foresight::Sight& sight,
                    const QColor& wood = cube_wood);

/// It takes the cube's place while a throw waits. In a battle its columns are the player's die, and its rows
/// the monster's.
class FlatCube : public Foresight {
    Q_OBJECT

public:
    void set_wood(const QColor& wood) { set_drawn(wood_, wood); }
    QRectF cell(dice::Dice dice) const;
    QString tip_at(QPointF point) const override;

protected:
    std::vector<dice::Plan> plans_for(const dice::Round& round) const override;
    std::optional<dice::Plan> plan_at(QPointF point) const override;
    bool counts_upwards() const override { return false; }
    void draw(QPainter& painter) const override;

private:
    QColor wood_ = cube_wood;
};

} // namespace parlour::ui::xob
