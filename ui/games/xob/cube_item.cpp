#include "ui/games/xob/cube_item.hpp"

#include "ui/games/xob/perspective.hpp"
#include "ui/games/xob/words.hpp"
#include "ui/kit/durations.hpp"
#include "ui/kit/solids.hpp"

#include <QCursor>
#include <QGraphicsSceneMouseEvent>

namespace parlour::ui::xob {
namespace {

constexpr qreal cube_reach = 290;
constexpr float rest_tilt = 23;
constexpr qreal pawn_size = 92;
/// From the middle of the pawn's picture to its foot.
constexpr QPointF pawn_foot(0, pawn_size * 0.4);
constexpr QPointF beside_the_cube(256, 236);
constexpr QRectF face_box(0, 0, face_side, face_side);

QQuaternion resting_on(int face) {
    return showing_face(rules::Cube::face_count, face, rest_tilt);
}

Artist pawn_picture(const QString& name) {
    return [name](QPainter& painter, const QRectF& box) {
        draw_ground_shadow(painter, box.center() + pawn_foot + QPointF(3, 2), 70, 26, 0.6);
        draw_art(painter, name, box);
    };
}

} // namespace

CubeItem::CubeItem(QGraphicsItem* parent, QPointF centre)
    : Item(parent, square_at(centre, 2 * cube_reach)),
      marks_(new Drawing(this, box(),
                         [this](QPainter& painter, const QRectF&) {
                             draw_each_face(painter, &CubeItem::draw_frame);
                             draw_each_face(painter, &CubeItem::draw_flames);
                         })),
      pawn_(new Drawing(this, square_at({}, pawn_size), pawn_picture("xob/art/magnet"))),
      orientation_(resting_on(1)) {
    redraw();
    setObjectName("cube");
    set_overhang(46);
    marks_->set_overhang(46);
    marks_->setCacheMode(NoCache);
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::OpenHandCursor);
}

void CubeItem::present(const rules::Cube& cube, std::optional<rules::Spot> piece,
                       std::optional<rules::Spot> thrown) {
    if (cube != cube_ || piece != piece_ || thrown != thrown_) {
        if (cube != cube_) {
            cube_ = cube;
            textures_ = {};
        }
        player_turn_.finish();
        piece_ = piece;
        thrown_ = thrown;
        orientation_ = resting_on(thrown.value_or(piece.value_or(rules::Spot())).face);
        redraw();
    }
}

void CubeItem::set_wood(const QColor& wood) {
    if (std::exchange(wood_, wood) != wood) {
        textures_ = {};
        redraw();
    }
}

void CubeItem::set_piece_picture(const QString& picture) {
    pawn_->redraw(pawn_picture(picture));
}

void CubeItem::set_deadly(const std::vector<rules::Spot>& spots) {
    if (std::exchange(deadly_, spots) != spots) {
        remark();
    }
}

void CubeItem::set_curses(const rules::Curses& curses) {
    if (std::exchange(curses_, curses) != curses) {
        remark();
    }
}

QRectF CubeItem::extent() const {
    QPolygonF corners;
    for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) {
            corners << project(orientation_ * QVector3D(x, y, -1))
                    << project(orientation_ * QVector3D(x, y, 1));
        }
    }
    return inset(corners.boundingRect().translated(box().center()), curses_ == rules::Curses{} ? -4 : -30);
}

void CubeItem::remark() {
    marks_->update(std::exchange(drawn_, extent()) | extent());
    if (!leaping_) {
        const auto [foot, seen] = foothold();
        pawn_->setPos(foot - pawn_foot - pawn_->box().center());
        pawn_->setVisible(seen);
    }
}

void CubeItem::redraw() {
    // A cache only slows a cube that changes every frame. At rest it spares the frames of what flies over it.
    if (const CacheMode mode = at_rest() ? DeviceCoordinateCache : NoCache; mode != cacheMode()) {
        setCacheMode(mode);
    }
    at_rest() ? update() : update(drawn_ | extent());
    remark();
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
    // At its side, so that the square can still be read.
    const QRectF square = square_box(spot.square, cube_.face_size());
    const QPointF on_face =
        (QPointF(square.right() - (square.width() * 0.18), square.center().y() + 22) * 2 / face_side) -
        QPointF(1, 1);
    return Pose{QVector3D(on_face) + QVector3D(0, 0, 1), {}}.turned(
        face_frames(rules::Cube::face_count)[static_cast<std::size_t>(spot.face - 1)]);
}

std::pair<QPointF, bool> CubeItem::foothold() const {
    if (!piece_) {
        return {box().center() + beside_the_cube, true};
    }
    const Pose pose = pose_on(*piece_).turned(orientation_);
    return {box().center() + project(pose.place), faces_viewer(pose)};
}

QPointF CubeItem::place_of(rules::Spot spot) const {
    const QPointF on_face =
        (square_box(spot.square, cube_.face_size()).center() * 2 / face_side) - QPointF(1, 1);
    return mapToScene(box().center() + project(resting_on(1) * (QVector3D(on_face) + QVector3D(0, 0, 1))));
}

void CubeItem::show_face(int face, Motion& motion) {
    player_turn_.finish();
    if (std::exchange(thrown_, std::nullopt)) {
        remark();
    }
    if (qFuzzyCompare(orientation_, resting_on(face))) {
        return;
    }
    motion.meanwhile(0, duration::turn - duration::snap,
                     [this, from = orientation_, to = resting_on(face)](qreal progress) {
                         orientation_ =
                             progress < 1 ? QQuaternion::slerp(from, to, static_cast<float>(eased(progress)))
                                          : to;
                         turning_ = progress < 1;
                         redraw();
                     });
}

void CubeItem::jump(rules::Spot spot, Motion& motion) {
    show_face(spot.face, motion);
    const QPointF from = foothold().first;
    const QPointF to = box().center() + project(pose_on(spot).turned(resting_on(spot.face)).place);
    motion.then([this] {
        leaping_ = true;
        piece_.reset();
        pawn_->show();
        remark();
    });
    motion.during(duration::turn, [=, this](qreal progress) {
        pawn_->setPos(between(from, to, eased(progress)) - QPointF(0, 110 * arc(progress)) - pawn_foot -
                      pawn_->box().center());
    });
    cue_sound(*this, {Tune::hop, spot.square - 1}, motion);
    motion.then([this, spot] {
        leaping_ = false;
        piece_ = spot;
        remark();
    });
}

void CubeItem::look_at(int face, Speed speed) {
    player_turn_.finish();
    player_turn_.during(
        duration::turn, [this, from = orientation_, target = resting_on(face)](qreal progress) {
            orientation_ = QQuaternion::slerp(from, target, static_cast<float>(eased(progress)));
            redraw();
        });
    player_turn_.play(speed);
}

void CubeItem::nudge(int arrow, Speed speed) {
    player_turn_.finish();
    const bool sideways = arrow == shortcut::left || arrow == shortcut::right;
    const QQuaternion quarter =
        QQuaternion::fromAxisAndAngle(sideways ? QVector3D(0, 1, 0) : QVector3D(1, 0, 0),
                                      arrow == shortcut::right || arrow == shortcut::up ? 90 : -90);
    // Whichever face that brings to the front is then set upright, so that it can be read.
    const QQuaternion turn = resting_on(1) * quarter * resting_on(1).conjugated();
    const auto squareness = [&](int face) {
        return QVector3D::dotProduct(face_pose(face).turned(turn).axis(), resting_on(1) * QVector3D(0, 0, 1));
    };
    look_at(std::ranges::max({1, 2, 3, 4, 5, 6}, {}, squareness), speed);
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
        image.fill(wood_);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(pixels / face_side, pixels / face_side);
        draw_face(painter, cube_, face, false, wood_);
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
    painter.setPen(QPen(wood_.darker(200), 4, Qt::SolidLine, Qt::FlatCap));
    for (qsizetype corner = 0; corner < corners.size(); ++corner) {
        painter.drawLine(corners[corner], corners[(corner + 1) % corners.size()]);
    }
}

void CubeItem::draw_frame(QPainter& painter, int face, const QTransform& transform) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::red, 0.42));
    for (const rules::Spot spot : deadly_) {
        if (spot.face == face) {
            painter.drawPolygon(transform.map(QPolygonF(square_box(spot.square, cube_.face_size()))));
        }
    }
    if (const std::optional<rules::Spot> framed = thrown_ ? thrown_ : piece_;
        framed && framed->face == face) {
        QPainterPath frame;
        frame.addRoundedRect(inset(square_box(framed->square, cube_.face_size()), -2), 10, 10);
        painter.strokePath(transform.map(frame), QPen(thrown_ ? theme::ink : Qt::white, thrown_ ? 13 : 9));
        painter.strokePath(transform.map(frame), QPen(thrown_ ? theme::brass : theme::red, thrown_ ? 9 : 5));
    }
}

void CubeItem::draw_flames(QPainter& painter, int face, const QTransform& transform) const {
    // They shrink as the curse burns down, and are smaller on a face that is seen from the side.
    const qreal squareness = face_pose(face).axis().z() > 0.7F ? 1 : 0.6;
    for (int throws = 1; const int number : curses_) {
        const qreal size =
            (34 + (8 * throws++)) * squareness * (cube_.face_size() == rules::Cube::big_face ? 0.8 : 1);
        if (number == 0) {
            continue;
        }
        const QRectF square = square_box(number, cube_.face_size());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::violet, 0.3));
        painter.drawPolygon(transform.map(QPolygonF(square)));
        for (const qreal across : {0.1, 0.9}) {
            const QPointF root = transform.map(square.bottomLeft() + QPointF(square.width() * across, 0));
            draw_art(painter, "xob/art/flame", square_at(root - QPointF(0, size * 0.4), size));
        }
    }
}

void CubeItem::draw_each_face(QPainter& painter, FacePart part) const {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        if (const std::optional<QTransform> transform = face_transform(face)) {
            (this->*part)(painter, face, *transform);
        }
    }
}

void CubeItem::draw(QPainter& painter) const {
    draw_each_face(painter, &CubeItem::draw_side);
}

} // namespace parlour::ui::xob
