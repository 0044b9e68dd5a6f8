#pragma once

#include "ui/table/control.hpp"

namespace parlour::ui {

/// One of several things to pick from: a card with a picture, a name and a line or two. The one that has
/// the focus is on Space.
class Offer : public Control {
    Q_OBJECT
public:
    struct Face {
        Artist picture;
        QString title;
        QString text;
    };

    Offer(QGraphicsItem* parent, const QRectF& place, Face face, int key, Callback action);

    QString caption() const override { return face_.title + ": " + face_.text; }

protected:
    void draw(QPainter& painter) const override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;

private:
    Face face_;
};

} // namespace parlour::ui
