#pragma once

#include "ui/games/xob/look.hpp"
#include "ui/games/xob/magnet.hpp"

namespace parlour::ui::xob {

/// The cube in perspective, with the piece stuck to it. Each face is a picture, mapped in software.
class CubeItem : public Item {
    Q_OBJECT

public:
    CubeItem(QGraphicsItem* parent, QPointF centre);

    /// Shows the piece on its square, or beside the cube. The cube turns only if the piece has moved.
    void present(const rules::Cube& cube, std::optional<rules::Spot> piece);
    /// Queues the turn to a face, and the piece's jump to its square.
    void jump(rules::Spot spot, Motion& motion);

    /// Turns the cube for the player: a quarter turn for an arrow key, or to a face.
    void nudge(int arrow, Speed speed);
    void look_at(int face, Speed speed);

    QString tip_at(QPointF point) const override;

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent*) override { player_turn_.finish(); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent*) override;

private:
    bool at_rest() const { return !leap_ && !player_turn_.busy() && !dragged_; }
    void redraw();
    Pose face_pose(int face) const;
    /// From a face's picture to this item, if the face is in view.
    std::optional<QTransform> face_transform(int face) const;
    Pose pose_on(rules::Spot spot) const;
    Pose piece_pose() const;
    const QImage& texture(int face, int pixels) const;
    void draw_side(QPainter& painter, int face, const QTransform& transform) const;
    void turn_to(const QQuaternion& target, Speed speed);

    rules::Cube cube_ = rules::classic_cube();
    std::optional<rules::Spot> piece_;
    /// The piece in mid-air, as the camera sees it.
    std::optional<Pose> leap_;
    QQuaternion orientation_;
    bool dragged_ = false;
    mutable std::array<QImage, rules::Cube::face_count> textures_;
    Motion player_turn_;
};

} // namespace parlour::ui::xob
