#pragma once

#include <QPainterPath>

#include <optional>

namespace parlour::ui::one {

/// Where a ring's squares lie, with square 0 at the top. A fraction is a place between two squares.
class RingGeometry {
public:
    static constexpr qreal rim = 356;
    static constexpr qreal outer = 342;
    static constexpr qreal inner = 254;
    static constexpr qreal hollow = 240;

    RingGeometry(QPointF centre, int squares) : centre_(centre), squares_(squares) {}

    QPointF at(qreal square, qreal radius = (outer + inner) / 2) const;
    QPainterPath outline(int square) const;
    /// The largest picture that fits a square.
    qreal picture_size() const;
    /// The square in that direction from the centre.
    int nearest(QPointF point) const;
    std::optional<int> under(QPointF point) const;
    /// Whether a piece here, going clockwise, heads to the left of the screen.
    bool heads_left(qreal square) const { return at(square).y() > centre_.y() + 1; }

private:
    QPointF centre_;
    int squares_;
};

} // namespace parlour::ui::one
