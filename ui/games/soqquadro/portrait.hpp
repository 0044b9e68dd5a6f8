#pragma once

#include "ui/games/soqquadro/look.hpp"

namespace parlour::ui::soqquadro {

/// A seat's pawn, and beside it its guests' animals.
class Portrait : public Item {
public:
    explicit Portrait(qreal height) : height_(height) {}

    Portrait* present(const party::Roster& roster, const rules::SeatView& seat);

    qreal natural_width() const override { return height_ * breadth(); }
    qreal natural_height(qreal /*width*/) const override { return height_; }

protected:
    void draw(QPainter& painter) const override;

private:
    /// Its width over its height.
    qreal breadth() const;

    qreal height_;
    rules::Colour colour_ = rules::Colour::red;
    std::vector<int> avatars_;
};

} // namespace parlour::ui::soqquadro
