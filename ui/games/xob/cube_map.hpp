#pragma once

#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// A face's column and row in the net that folds into the cube of face_frames().
QPointF place_in_net(int face);

/// The cube unfolded, so that all six faces are in view.
class CubeMap : public Item {
    Q_OBJECT

public:
    CubeMap(QGraphicsItem* parent, QPointF corner);

    void present(const rules::Cube& cube, std::optional<rules::Spot> piece);
    QRectF cell(rules::Spot spot) const;
    QString tip_at(QPointF point) const override;

Q_SIGNALS:
    void faceChosen(int face);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    rules::Cube cube_ = rules::classic_cube();
    Drawing* marker_;
};

} // namespace parlour::ui::xob
