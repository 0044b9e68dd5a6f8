#pragma once

#include "ui/kit/dice_physics.hpp"
#include "ui/kit/die.hpp"

namespace parlour::ui {

/// A die on the table or in the air above it, with its shadow. It tells its table what the pointer does.
class DieItem : public Item {
    Q_OBJECT

public:
    explicit DieItem(QGraphicsItem* table);

    QString caption() const override;
    const DieLook& look() const { return look_; }
    void set_look(const DieLook& look);
    const DiePose& pose() const { return pose_; }
    /// `centre` is the table's, and `unit` the half edge of a die there.
    void set_pose(const DiePose& pose, QPointF centre, qreal unit);

Q_SIGNALS:
    /// Points are the table's.
    void grabbed(QPointF point, quint64 milliseconds);
    void dragged(QPointF point, quint64 milliseconds);
    void released(QPointF point, quint64 milliseconds);
    void pointed(bool at_it);

protected:
    void draw(QPainter& painter) const override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* /*event*/) override { Q_EMIT pointed(true); }
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* /*event*/) override { Q_EMIT pointed(false); }
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    DieLook look_;
    DiePose pose_;
    Drawing* shadow_;
};

} // namespace parlour::ui
