#include "ui/games/xob/magnet.hpp"

#include "ui/kit/materials.hpp"

#include <ranges>

namespace parlour::ui::xob {
namespace {

constexpr float eye_distance = 6.5F;
constexpr float units_on_screen = 180;

/// The piece is turned on a lathe: each slice is a disc, but for the ball on top.
struct Slice {
    float height;
    float radius;
    QColor colour;
    bool ball = false;
};

const std::vector<Slice>& slices() {
    static const std::vector<Slice> all = [] {
        const QColor steel(0xC9, 0xD0, 0xD8);
        const QColor paint(0xDC, 0x32, 0x28);
        std::vector<Slice> result;
        result.reserve(23);
        for (int step = 0; step < 22; ++step) {
            const float height = static_cast<float>(step) * 0.08F;
            const float waist = 0.3F + (0.56F * std::exp((0.32F - height) * 2.6F));
            result.push_back(step < 4 ? Slice{height, 1, steel.darker(step < 3 ? 150 : 100)}
                                      : Slice{height, waist, paint.darker(88 + (3 * step))});
        }
        result.push_back({2.05F, 0.6F, paint, true});
        return result;
    }();
    return all;
}

void draw_slice(QPainter& painter, const Pose& pose, float size, const Slice& slice, bool outline) {
    const QVector3D centre = pose.place + (pose.axis() * slice.height * size);
    const QQuaternion turn = slice.ball ? QQuaternion() : pose.turn;
    const QPointF at = project(centre);
    const float radius = (slice.radius + (outline ? 0.09F : 0)) * size;
    const QPointF across = project(centre + (turn * QVector3D(radius, 0, 0))) - at;
    const QPointF down = project(centre + (turn * QVector3D(0, radius, 0))) - at;
    QPainterPath disc;
    disc.addEllipse(QPointF(), 1, 1);
    disc = QTransform(across.x(), across.y(), down.x(), down.y(), at.x(), at.y()).map(disc);
    if (outline || !slice.ball) {
        painter.fillPath(disc, outline ? theme::ink : slice.colour);
        return;
    }
    QRadialGradient shine(at - (QPointF(0.4, 0.45) * across.x()), across.x() * 1.5);
    shine.setStops({{0, slice.colour.lighter(210)}, {0.35, slice.colour}, {1, slice.colour.darker(150)}});
    painter.fillPath(disc, shine);
}

} // namespace

QPointF project(const QVector3D& point) {
    return point.toPointF() * units_on_screen * eye_distance / (eye_distance - point.z());
}

bool faces_viewer(const Pose& pose) {
    return QVector3D::dotProduct(pose.axis(), QVector3D(0, 0, eye_distance) - pose.place) > 0;
}

void draw_magnet(QPainter& painter, const Pose& pose, float size) {
    const bool foot_first = faces_viewer(pose);
    const std::vector<Slice>& all = slices();
    for (const bool outline : {true, false}) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            draw_slice(painter, pose, size, all[foot_first ? index : all.size() - 1 - index], outline);
        }
    }
}

} // namespace parlour::ui::xob
