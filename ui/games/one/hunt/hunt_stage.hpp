#pragma once

#include "games/one/hunt/rules.hpp"
#include "ui/games/one/piece.hpp"
#include "ui/games/one/ring_item.hpp"
#include "ui/group/group_game.hpp"

namespace parlour::ui::one {

namespace hunt = parlour::one::hunt;

/// The ring of a hunt: the mouse on it, and a cat for every other guest inside it.
class HuntStage : public group::Stage {
public:
    HuntStage();

    void present(const group::rules::View& view) override;
    void animate(const group::rules::View& view, Motion& motion, Effects& effects) override;
    QPointF place_of(std::size_t seat) const override;

private:
    /// A guest's piece, which wears their picture.
    struct Actor {
        Piece* piece;
        Drawing* badge;
        std::pair<int, group::rules::Input> face{-1, {}};
        /// Where it waits, and where it is once the step has been shown.
        QPointF home = {};
        QPointF rest = {};
    };

    /// Gives each seat its actor, and each actor its places for that run.
    void cast(const group::rules::View& view, const hunt::Run& run, bool revealed);
    void light_squares(const hunt::Run& run);
    void stand_mouse(const hunt::Run& run, qreal square, qreal height = 0) const;
    void throw_dice(const hunt::Run& run, Motion& motion);
    void leap(const hunt::Run& run, Motion& motion);
    void scurry(const hunt::Run& run, Motion& motion);
    void conclude(const hunt::Run& run, Motion& motion, Effects& effects);

    Group* scene_;
    RingItem* ring_;
    std::array<Drawing*, 3> lights_{};
    std::array<Drawing*, 3> dice_{};
    std::array<Drawing*, 3> stakes_{};
    std::optional<std::pair<int, hunt::Dice>> lit_;
    std::vector<Actor> actors_;
};

} // namespace parlour::ui::one
