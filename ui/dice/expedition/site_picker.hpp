#pragma once

#include "ui/dice/expedition/expedition_words.hpp"

namespace parlour::ui {

/// A room's board while a charm is placed on it. It shows the board as it would be with the charm on the
/// square that is pointed at.
class SitePicker : public Item {
    Q_OBJECT

public:
    SitePicker(const SoloGame& game, std::function<void(int square)> picked);

    void present(const std::shared_ptr<const dice::Expedition>& expedition);
    int square() const { return square_; }
    void point_at(int square);
    void step(int arrow);
    QString caption() const override { return words_; }

protected:
    void draw(QPainter& painter) const override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    std::optional<int> square_under(QPointF point) const;

    const SoloGame& game_;
    std::function<void(int)> picked_;
    std::shared_ptr<const dice::Expedition> expedition_;
    std::vector<QPainterPath> sites_;
    /// The squares that the charm would change from there.
    std::vector<int> changed_;
    int square_ = 0;
    Artist chart_;
    Artist charm_;
    QString words_;
};

} // namespace parlour::ui
