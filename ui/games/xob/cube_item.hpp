#pragma once

#include "ui/games/xob/camera.hpp"
#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// The cube in perspective, with the piece stuck to it. Each face is a picture, mapped in software.
class CubeItem : public Item {
    Q_OBJECT

public:
    CubeItem(QGraphicsItem* parent, QPointF centre);

    /// Shows the piece on its square, or beside the cube. `thrown` is the square of a throw that awaits a
    /// decision. The cube turns only if one of the two has changed.
    void present(const rules::Cube& cube, std::optional<rules::Spot> piece,
                 std::optional<rules::Spot> thrown = {});
    void set_wood(const QColor& wood);
    void set_piece_picture(const QString& picture);
    /// These squares are shaded red.
    void set_deadly(const std::vector<rules::Spot>& spots);
    /// The squares of these numbers burn, on every face.
    void set_curses(const rules::Curses& curses);
    /// Queues the turn to a face, and the piece's jump to its square.
    void jump(rules::Spot spot, Motion& motion);
    /// Queues the turn alone.
    void show_face(int face, Motion& motion);
    /// Where a square will be in the scene, once its face is in front.
    QPointF place_of(rules::Spot spot) const;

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
    bool at_rest() const { return !turning_ && !player_turn_.busy() && !dragged_; }
    /// After a turn, or a change of its faces.
    void redraw();
    /// After a change of what lies on it.
    void remark();
    /// What the cube and its flames cover now.
    QRectF extent() const;
    Pose face_pose(int face) const;
    /// From a face's picture to this item, if the face is in view.
    std::optional<QTransform> face_transform(int face) const;
    Pose pose_on(rules::Spot spot) const;
    /// Where the piece's foot is, and whether it can be seen.
    std::pair<QPointF, bool> foothold() const;
    using FacePart = void (CubeItem::*)(QPainter&, int face, const QTransform&) const;
    void draw_each_face(QPainter& painter, FacePart part) const;
    void draw_frame(QPainter& painter, int face, const QTransform& transform) const;
    void draw_flames(QPainter& painter, int face, const QTransform& transform) const;
    const QImage& texture(int face, int pixels) const;
    void draw_side(QPainter& painter, int face, const QTransform& transform) const;

    rules::Cube cube_ = rules::classic_cube();
    std::optional<rules::Spot> piece_;
    std::optional<rules::Spot> thrown_;
    rules::Curses curses_{};
    std::vector<rules::Spot> deadly_;
    QColor wood_ = cube_wood;
    /// Items of their own, so that they can change over a cube that is not drawn again.
    Drawing* marks_;
    Drawing* pawn_;
    QRectF drawn_;
    bool leaping_ = false;
    bool turning_ = false;
    QQuaternion orientation_;
    bool dragged_ = false;
    mutable std::array<QImage, rules::Cube::face_count> textures_;
    Motion player_turn_;
};

} // namespace parlour::ui::xob
