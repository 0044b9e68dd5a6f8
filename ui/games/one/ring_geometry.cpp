#include "ui/games/one/ring_geometry.hpp"

#include "ui/kit/materials.hpp"

#include <numbers>

namespace parlour::ui::one {
namespace {

constexpr qreal full_turn = 2 * std::numbers::pi;

} // namespace

QPointF RingGeometry::at(qreal square, qreal radius) const {
    const qreal angle = square * full_turn / squares_;
    return centre_ + (QPointF(std::sin(angle), -std::cos(angle)) * radius);
}

QPainterPath RingGeometry::outline(int square) const {
    const qreal sweep = 360.0 / squares_;
    const qreal start = 90 - ((square - 0.5) * sweep);
    QPainterPath path(at(square - 0.5, outer));
    path.arcTo(square_at(centre_, 2 * outer), start, -sweep);
    path.arcTo(square_at(centre_, 2 * inner), start - sweep, sweep);
    path.closeSubpath();
    return path;
}

qreal RingGeometry::picture_size() const {
    return std::min(64.0, 0.75 * full_turn * (outer + inner) / 2 / squares_);
}

int RingGeometry::nearest(QPointF point) const {
    const QPointF offset = point - centre_;
    return (qRound(std::atan2(offset.x(), -offset.y()) / full_turn * squares_) + squares_) % squares_;
}

std::optional<int> RingGeometry::under(QPointF point) const {
    const qreal radius = QLineF(centre_, point).length();
    return radius >= inner && radius <= outer ? std::optional(nearest(point)) : std::nullopt;
}

} // namespace parlour::ui::one
