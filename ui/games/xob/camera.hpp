#pragma once

#include <QPointF>
#include <QQuaternion>

/// The camera on the cube, which reaches from -1 to 1.
namespace parlour::ui::xob {

inline constexpr float eye_distance = 6.5F;

/// Where something is, and how it is turned. Unturned, its top points at the viewer.
struct Pose {
    QVector3D place;
    QQuaternion turn;

    QVector3D axis() const { return turn * QVector3D(0, 0, 1); }
    Pose turned(const QQuaternion& by) const { return {by * place, by * turn}; }
};

/// A point in perspective, relative to the cube's centre on screen.
inline QPointF project(const QVector3D& point) {
    constexpr float units_on_screen = 180;
    return point.toPointF() * units_on_screen * eye_distance / (eye_distance - point.z());
}

inline bool faces_viewer(const Pose& pose) {
    return QVector3D::dotProduct(pose.axis(), QVector3D(0, 0, eye_distance) - pose.place) > 0;
}

} // namespace parlour::ui::xob
