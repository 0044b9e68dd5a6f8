#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/kit/motion.hpp"

#include <deque>

namespace parlour::ui::soqquadro {

/// The row of boxes, its three challenge lines and the pawns.
class Scorepath : public Item {
    Q_OBJECT

public:
    explicit Scorepath(const TableView& view);

    void arrange() override;

    QString caption() const override;
    /// Each pawn hops to its box on its own clock, so no seat waits for another.
    void present(const TableView& view, Speed speed);
    QString tip_at(QPointF point) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    struct Pawn {
        Drawing* item = nullptr;
        int box = 0;
        Motion motion;
    };

    void add_pawns(const TableView& view);
    QRectF box_at(qreal number) const;
    void stand(std::size_t seat, qreal number, qreal height);

    bool coloured_;
    int lines_crossed_ = 0;
    std::deque<Pawn> pawns_;
};

} // namespace parlour::ui::soqquadro
