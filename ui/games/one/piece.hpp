#pragma once

#include "ui/kit/item.hpp"

namespace parlour::ui::one {

/// The cat or the mouse.
class Piece : public Item {
    Q_OBJECT

public:
    Piece(QGraphicsItem* parent, qreal size);

    QString caption() const override { return whereabouts_; }
    void set_whereabouts(const QString& words) { whereabouts_ = words; }
    const QString& pose() const { return pose_; }
    void set_pose(const QString& pose);
    /// An opponent has one picture for all its poses. With none, it is the usual piece.
    void set_costume(const QString& picture) { set_drawn(costume_, picture); }
    /// Stands it on a point of its parent, `height` above the board.
    void stand(QPointF point, bool facing_left, qreal height = 0);
    /// Squashes it (below 1) or stretches it, and tips it forwards, about its feet. stand() undoes this.
    void bend(qreal tallness, qreal degrees = 0);
    void resize(qreal size);
    /// With its shadow.
    void set_shown(bool shown);
    void set_draggable(bool draggable);

Q_SIGNALS:
    void dragged(QPointF point);
    void dropped(QPointF point);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    QString pose_;
    QString costume_;
    QString whereabouts_;
    bool facing_left_ = false;
    QPointF point_;
    /// From the pointer to where the piece stands, so that picking it up does not move it.
    QPointF grip_;
    Drawing* shadow_;
};

} // namespace parlour::ui::one
