#pragma once

#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// A face's column and row in the net that folds into the cube of face_frames().
QPointF place_in_net(int face);

/// The cube unfolded, so that all six faces are in view.
class CubeMap : public Item {
    Q_OBJECT

public:
    CubeMap();

    void present(const rules::Cube& cube, std::optional<rules::Spot> piece);
    /// Marks the square that a decision would lead to, until the map is next presented.
    void foreshadow(rules::Spot spot, bool swapped);
    void clear_marks();
    QString tip_at(QPointF point) const override;

Q_SIGNALS:
    void faceChosen(int face);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    QRectF face_place(int face) const;
    QRectF cell(rules::Spot spot) const;
    void draw_marks(QPainter& painter) const;
    void arrange() override { marks_->place(box()); }

    rules::Cube cube_ = rules::classic_cube();
    std::optional<rules::Spot> piece_;
    std::vector<std::pair<rules::Spot, bool>> prospects_;
    Drawing* marks_;
};

} // namespace parlour::ui::xob
