#pragma once

#include <QQuaternion>

#include <span>

/// The shapes of dice and cubes. Axes: x to the right, y down, z towards the viewer.
namespace parlour::ui {

/// For each face of a solid with 6 or 12, in the order of their numbers, the turn that takes a face lying
/// upright in the plane z = 1 to its place.
std::span<const QQuaternion> face_frames(int faces);

/// The turn that brings a face (counted from 1) to the front, tilted to show the solid's top and side.
QQuaternion showing_face(int faces, int face, float tilt_degrees);

/// How squarely a face meets the lamp, from 0 to 1.
qreal lamplight(const QVector3D& normal);

} // namespace parlour::ui
