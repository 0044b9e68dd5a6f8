#pragma once

#include <QPainter>
#include <QQuaternion>

/// The camera on the cube, and the magnetic piece as that camera sees it. The cube reaches from -1 to 1.
namespace parlour::ui::xob {

/// Where something is, and how it is turned. Unturned, its top points at the viewer.
struct Pose {
    QVector3D place;
    QQuaternion turn;

    QVector3D axis() const { return turn * QVector3D(0, 0, 1); }
    Pose turned(const QQuaternion& by) const { return {by * place, by * turn}; }
};

/// A point in perspective, relative to the cube's centre on screen.
QPointF project(const QVector3D& point);
bool faces_viewer(const Pose& pose);

void draw_magnet(QPainter& painter, const Pose& pose, float size);

} // namespace parlour::ui::xob
