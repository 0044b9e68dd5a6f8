#include "ui/games/xob/cube_item.hpp"

#include "ui/games/xob/perspective.hpp"
#include "ui/games/xob/words.hpp"
#include "ui/kit/durations.hpp"
#include "ui/kit/solids.hpp"

#include "ui/party/party_screen.hpp"
#include <QCursor>
#include <QGraphicsSceneMouseEvent>

namespace parlour::ui::xob {
namespace {

constexpr qreal cube_reach = 290;
constexpr float rest_tilt = 23;
constexpr float piece_size = 0.125F;
constexpr QRectF face_box(0, 0, face_side, face_side);

QQuaternion resting_on(int face) {
    return showing_face(rules::Cube::face_count, face, rest_tilt);
}

Pose beside_the_cube() {
    return {{1.46F, 1.46F, 0}, QQuaternion::fromAxisAndAngle(1, 0, 0, 82)};
}

} // namespace

CubeItem::CubeItem(QGraphicsItem* parent, QPointF centre)
    : Item(parent, square_at(centre, 2 * cube_reach)), orientation_(resting_on(1)) {
    setObjectName("cube");
    set_overhang(46);
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::OpenHandCursor);
}

void CubeItem::present(const rules::Cube& cube, std::optional<rules::Spot> piece) {
    if (cube != cube_ || piece != piece_) {
        if (cube != cube_) {
            cube_ = cube;
            textures_ = {};
        }
        player_turn_.finish();
        piece_ = piece;
        orientation_ = resting_on(piece ? piece->face : 1);
        redraw();
    }
}

void CubeItem::redraw() {
    // A cache only slows a cube that changes every frame. At rest it spares the frames of what flies over it.
    if (const CacheMode mode = at_rest() ? DeviceCoordinateCache : NoCache; mode != cacheMode()) {
        setCacheMode(mode);
    }
    update();
}

Pose CubeItem::face_pose(int face) const {
    return Pose{{0, 0, 1}, {}}.turned(
        orientation_ * face_frames(rules::Cube::face_count)[static_cast<std::size_t>(face - 1)]);
}

std::optional<QTransform> CubeItem::face_transform(int face) const {
    const Pose pose = face_pose(face);
    QPolygonF corners;
    for (const QVector3D corner :
         {QVector3D(-1, -1, 0), QVector3D(1, -1, 0), QVector3D(1, 1, 0), QVector3D(-1, 1, 0)}) {
        corners << box().center() + project(pose.place + (pose.turn * corner));
    }
    QTransform transform;
    if (!faces_viewer(pose) || !QTransform::squareToQuad(corners, transform)) {
        return std::nullopt;
    }
    return QTransform::fromScale(1 / face_side, 1 / face_side) * transform;
}

Pose CubeItem::pose_on(rules::Spot spot) const {
    // Towards a corner, so that the square can still be read.
    const QRectF square = square_box(spot.square, cube_.face_size());
    const QPointF on_face =
        (square.topRight() + QPointF(-square.width() * 0.14, square.height() * 0.13)) * 2 / face_side -
        QPointF(1, 1);
    return Pose{QVector3D(on_face) + QVector3D(0, 0, 1), {}}.turned(
        face_frames(rules::Cube::face_count)[static_cast<std::size_t>(spot.face - 1)]);
}

Pose CubeItem::piece_pose() const {
    return leap_.value_or(piece_ ? pose_on(*piece_).turned(orientation_) : beside_the_cube());
}

void CubeItem::jump(rules::Spot spot, Motion& motion) {
    player_turn_.finish();
    const QQuaternion from = orientation_;
    const QQuaternion to = resting_on(spot.face);
    const Pose start = piece_pose();
    const Pose end = pose_on(spot).turned(to);
    const QVector3D hover = end.place + (end.axis() * 0.5F);
    motion.during(duration::turn, [=, this](qreal progress) {
        const auto part = static_cast<float>(eased(progress));
        orientation_ = QQuaternion::slerp(from, to, part);
        leap_ = {start.place + ((hover - start.place) * part) +
                     QVector3D(0, 0, 0.3F) * static_cast<float>(arc(progress)),
                 QQuaternion::slerp(start.turn, end.turn, part)};
        piece_.reset();
        redraw();
    });
    motion.during(duration::snap, [=, this](qreal progress) {
        leap_ = {hover + ((end.place - hover) * static_cast<float>(eased(progress, QEasingCurve::InCubic))),
                 end.turn};
        redraw();
    });
    cue_sound(*this, Tune::hop, motion);
    motion.then([=, this] {
        leap_.reset();
        piece_ = spot;
        redraw();
    });
}

void CubeItem::turn_to(const QQuaternion& target, Speed speed) {
    player_turn_.during(duration::turn, [this, from = orientation_, target](qreal progress) {
        orientation_ = QQuaternion::slerp(from, target, static_cast<float>(eased(progress)));
        redraw();
    });
    player_turn_.play(speed);
}

void CubeItem::nudge(int arrow, Speed speed) {
    player_turn_.finish();
    const bool sideways = arrow == Qt::Key_Left || arrow == Qt::Key_Right;
    const QQuaternion quarter =
        QQuaternion::fromAxisAndAngle(sideways ? QVector3D(0, 1, 0) : QVector3D(1, 0, 0),
                                      arrow == Qt::Key_Right || arrow == Qt::Key_Up ? 90 : -90);
    // Whichever face that brings to the front is then set upright, so that it can be read.
    const QQuaternion turn = resting_on(1) * quarter * resting_on(1).conjugated();
    const auto squareness = [&](int face) {
        return QVector3D::dotProduct(face_pose(face).turned(turn).axis(), resting_on(1) * QVector3D(0, 0, 1));
    };
    look_at(std::ranges::max({1, 2, 3, 4, 5, 6}, {}, squareness), speed);
}

void CubeItem::look_at(int face, Speed speed) {
    player_turn_.finish();
    turn_to(resting_on(face), speed);
}

void CubeItem::mouseReleaseEvent(QGraphicsSceneMouseEvent*) {
    dragged_ = false;
    redraw();
}

void CubeItem::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    dragged_ = true;
    const QVector2D drag(event->pos() - event->lastPos());
    orientation_ =
        (QQuaternion::fromAxisAndAngle(-drag.y(), drag.x(), 0, drag.length() * 0.35F) * orientation_)
            .normalized();
    redraw();
}

QString CubeItem::tip_at(QPointF point) const {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        const std::optional<QTransform> transform = face_transform(face);
        for (int square = 1; transform && square <= cube_.face_size(); ++square) {
            if (transform->map(QPolygonF(square_box(square, cube_.face_size())))
                    .containsPoint(point, Qt::OddEvenFill)) {
                return explain(cube_, {face, square});
            }
        }
    }
    return {};
}

const QImage& CubeItem::texture(int face, int pixels) const {
    QImage& image = textures_.at(static_cast<std::size_t>(face - 1));
    if (image.width() != pixels) {
        image = QImage(pixels, pixels, QImage::Format_RGB32);
        image.fill(cube_wood);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(pixels / face_side, pixels / face_side);
        draw_face(painter, cube_, face);
    }
    return image;
}

void CubeItem::draw_side(QPainter& painter, int face, const QTransform& transform) const {
    const QImage& image = texture(face, qRound(face_side * 1.05 * pixel_scale(painter)));
    const QPolygonF corners = transform.map(
        QPolygonF({face_box.topLeft(), face_box.topRight(), face_box.bottomRight(), face_box.bottomLeft()}));
    draw_in_perspective(painter, image, corners,
                        std::min(1.0, 0.5 + (0.62 * lamplight(face_pose(face).axis()))), at_rest());
    // Line by line, which has a fast path that a polygon's outline lacks.
    painter.setPen(QPen(cube_wood.darker(200), 4, Qt::SolidLine, Qt::FlatCap));
    for (qsizetype corner = 0; corner < corners.size(); ++corner) {
        painter.drawLine(corners[corner], corners[(corner + 1) % corners.size()]);
    }
    if (piece_ && piece_->face == face) {
        QPainterPath frame;
        frame.addRoundedRect(inset(square_box(piece_->square, cube_.face_size()), -2), 10, 10);
        painter.strokePath(transform.map(frame), QPen(Qt::white, 9));
        painter.strokePath(transform.map(frame), QPen(theme::red, 5));
    }
}

void CubeItem::draw(QPainter& painter) const {
    const Pose piece = piece_pose();
    const bool behind = !leap_ && piece_ && !faces_viewer(piece);
    const auto draw_piece = [&] {
        painter.translate(box().center());
        if (!leap_ && !piece_) {
            draw_ground_shadow(painter, project(piece.place) + QPointF(4, 4), 76, 28, 0.6);
        }
        draw_magnet(painter, piece,
                    cube_.face_size() == rules::Cube::big_face ? piece_size * 0.8F : piece_size);
        painter.translate(-box().center());
    };
    if (behind) {
        draw_piece();
    }
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        if (const std::optional<QTransform> transform = face_transform(face)) {
            draw_side(painter, face, *transform);
        }
    }
    if (!behind) {
        draw_piece();
    }
}

} // namespace parlour::ui::xob
