#include "ui/games/one/piece.hpp"

#include <QCursor>
#include <QGraphicsSceneMouseEvent>

#include <cmath>

namespace parlour::ui::one {

Piece::Piece(QGraphicsItem* parent, qreal size)
    : Item(parent, square_at({}, size)),
      shadow_(new Drawing(parent, {0, 0, size * 0.9, size * 0.3}, [](QPainter& painter, const QRectF& box) {
          draw_ground_shadow(painter, box.center(), box.width(), box.height(), 0.55);
      })) {}

void Piece::set_pose(const QString& pose) {
    set_drawn(pose_, pose);
}

void Piece::stand(QPointF point, bool facing_left, qreal height) {
    point_ = point;
    resetTransform();
    const QPointF feet = point + QPointF(0, 28);
    shadow_->setPos(feet - shadow_->box().center());
    setPos(feet - QPointF(box().width() / 2, (box().height() * 0.96) + height));
    // Nearer the viewer is lower on the screen.
    setZValue(1 + ((feet.y() + (height * 10)) / 10000));
    set_drawn(facing_left_, facing_left);
}

void Piece::bend(qreal tallness, qreal degrees) {
    const QPointF feet(box().width() / 2, box().height() * 0.94);
    setTransform(QTransform()
                     .translate(feet.x(), feet.y())
                     .rotate(facing_left_ ? -degrees : degrees)
                     .scale(1 / std::sqrt(tallness), tallness)
                     .translate(-feet.x(), -feet.y()));
}

void Piece::resize(qreal size) {
    if (box().width() != size) {
        place({pos(), QSizeF(size, size)});
        shadow_->place({shadow_->pos(), QSizeF(size * 0.9, size * 0.3)});
    }
}

void Piece::set_shown(bool shown) {
    setVisible(shown);
    shadow_->setVisible(shown);
}

void Piece::set_draggable(bool draggable) {
    setAcceptedMouseButtons(draggable ? Qt::LeftButton : Qt::NoButton);
    setCursor(draggable ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void Piece::draw(QPainter& painter) const {
    if (facing_left_) {
        painter.translate(box().width(), 0);
        painter.scale(-1, 1);
    }
    if (costume_.isEmpty()) {
        draw_art(painter, "one/art/" + pose_, box());
        return;
    }
    const bool caged = pose_ == "mouse-trapped" || pose_ == "mouse-caught";
    const qreal side = box().width();
    draw_art(painter, costume_, inset(box(), caged ? side / 10 : 0));
    if (caged) {
        draw_art(painter, "one/art/cage", box());
    } else if (pose_ == "mouse-nibble" || pose_ == "mouse-happy") {
        draw_art(painter, "one/art/cheese", square_at(QPointF(0.78, 0.6) * side, side * 0.42));
    }
}

void Piece::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    grip_ = point_ - mapToParent(event->pos());
}

void Piece::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    Q_EMIT dragged(parentItem()->mapFromScene(event->scenePos()) + grip_);
}

void Piece::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    Q_EMIT dropped(parentItem()->mapFromScene(event->scenePos()) + grip_);
}

} // namespace parlour::ui::one
