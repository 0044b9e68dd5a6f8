#include "ui/kit/solids.hpp"

#include <array>

namespace parlour::ui {
namespace {

QQuaternion about(float x, float y, float z, float degrees) {
    return QQuaternion::fromAxisAndAngle(x, y, z, degrees);
}

/// Opposite faces add up to seven. Unfolded, 5 1 2 6 lie in a row, with 3 above 1 and 4 below it.
std::array<QQuaternion, 6> cube_frames() {
    return {QQuaternion(),       about(0, 1, 0, 90),  about(1, 0, 0, 90),
            about(1, 0, 0, -90), about(0, 1, 0, -90), about(0, 1, 0, 180)};
}

/// A front face with a corner pointing up, the five round it, and the same six turned to the back.
std::array<QQuaternion, 12> dodecahedron_frames() {
    constexpr float between_faces = 63.4349F;
    std::array<QQuaternion, 12> frames;
    for (std::size_t side = 1; side <= 5; ++side) {
        frames[side] = about(0, 0, 1, 72.0F * static_cast<float>(side)) * about(1, 0, 0, -between_faces) *
                       about(0, 0, 1, 180);
    }
    for (std::size_t face = 0; face < 6; ++face) {
        frames[11 - face] = about(1, 0, 0, 180) * frames[face];
    }
    return frames;
}

} // namespace

std::span<const QQuaternion> face_frames(int faces) {
    static const auto cube = cube_frames();
    static const auto dodecahedron = dodecahedron_frames();
    return faces == 12 ? std::span<const QQuaternion>(dodecahedron) : cube;
}

QQuaternion showing_face(int faces, int face, float tilt_degrees) {
    return about(1, 0, 0, -tilt_degrees * 0.9F) * about(0, 1, 0, -tilt_degrees) *
           face_frames(faces)[static_cast<std::size_t>(face - 1)].conjugated();
}

qreal lamplight(const QVector3D& normal) {
    static const QVector3D lamp = QVector3D(-0.35F, -0.35F, 0.87F).normalized();
    return std::max(0.0F, QVector3D::dotProduct(normal, lamp));
}

} // namespace parlour::ui
