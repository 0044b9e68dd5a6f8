#pragma once

#include "dice/table/plans.hpp"
#include "ui/kit/item.hpp"

namespace parlour::ui {

/// A game's picture of a waiting throw: where one plan leads, and the squares that tokens can reach.
class Foresight : public Item {
    Q_OBJECT

public:
    /// What is being looked at.
    struct Sight {
        dice::Round round;
        dice::Plan plan = {};
        /// The player is looking at this plan, so what it sets up is shown, in place of the others.
        bool closely = false;
    };

    Foresight();

    /// It shows nothing unless a throw waits.
    void present(const dice::Round& round);
    void clear();
    /// Whether tokens reach any square that is worth a look.
    bool lights_squares() const { return plans_.size() > 1; }
    void look_at(const dice::Plan& plan, bool closely);
    /// The plan next to `from`. Left and right turn the first die, and up and down the second.
    dice::Plan step(int arrow, const dice::Plan& from) const;

Q_SIGNALS:
    void changed();
    void pointed(const std::optional<parlour::dice::Plan>& plan);
    void taken(const parlour::dice::Plan& plan);
    /// The player wants the dice of that plan, and is not done with the throw.
    void turned(const parlour::dice::Plan& plan);

protected:
    const std::optional<Sight>& sight() const { return sight_; }
    /// Those that the player is offered, of which the first keeps the throw.
    const std::vector<dice::Plan>& plans() const { return plans_; }

    virtual std::vector<dice::Plan> plans_for(const dice::Round& round) const = 0;
    virtual std::optional<dice::Plan> plan_at(QPointF point) const = 0;
    /// Whether the Up key raises the second die.
    virtual bool counts_upwards() const = 0;

    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* /*event*/) override { point(std::nullopt); }
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void point(const std::optional<dice::Plan>& plan);

    std::optional<Sight> sight_;
    std::vector<dice::Plan> plans_;
    std::optional<dice::Plan> under_pointer_;
    /// A click counts only if it ends on the plan on which it began.
    std::optional<dice::Plan> pressed_;
};

} // namespace parlour::ui
