#include "ui/dice/die_item.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {

DieItem::DieItem(QGraphicsItem* table)
    : Item(table, {}), shadow_(new Drawing(table, {}, [](QPainter& painter, const QRectF& box) {
          draw_ground_shadow(painter, box.center(), box.width(), box.height(), 0.6);
      })) {
    shadow_->set_overhang(0);
    setAcceptHoverEvents(true);
}

QString DieItem::caption() const {
    return QString("%1: %2").arg(look_.name).arg(top_face(look_.sides, pose_.turn));
}

void DieItem::set_look(const DieLook& look) {
    look_ = look;
    update();
}

void DieItem::set_pose(const DiePose& pose, QPointF centre, qreal unit) {
    if (pose.turn != pose_.turn) {
        update();
    }
    pose_ = pose;
    const qreal height = pose.place.z() - 1;
    const QPointF ground = centre + (pose.place.toPointF() * unit);
    // The table is seen from above and a little from the front, so what is higher is larger and further up.
    const qreal side = 2 * unit / die_edge_share * (1 + (0.11 * height));
    place(square_at(ground - QPointF(0, 0.4 * height * unit), side));
    set_overhang(side * 0.26);
    setZValue(1 + height + (pose.place.y() / 100));
    shadow_->place(
        square_at(ground + (QPointF(0.2 + (0.3 * height), 0.4 + (0.2 * height)) * unit), 3.5 * unit));
    shadow_->setOpacity(1 / (1 + (0.4 * height)));
}

void DieItem::draw(QPainter& painter) const {
    // Twelve faces are so alike that the top one has to face the player more squarely.
    const float tilt = look_.sides == 6 ? 17 : 6;
    const QQuaternion camera = QQuaternion::fromAxisAndAngle(1, -0.3F, 0, tilt);
    draw_die(painter, box(), look_, camera * pose_.turn);
}

void DieItem::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    Q_EMIT grabbed(parentItem()->mapFromScene(event->scenePos()), event->timestamp());
}

void DieItem::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    Q_EMIT dragged(parentItem()->mapFromScene(event->scenePos()), event->timestamp());
}

void DieItem::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    Q_EMIT released(parentItem()->mapFromScene(event->scenePos()), event->timestamp());
}

} // namespace parlour::ui
