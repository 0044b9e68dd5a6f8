#pragma once

#include "ui/games/xob/words.hpp"

namespace parlour::ui::xob {

/// What every throw is worth: a column for each face, and a row for each square. While a throw waits, a
/// reroll of the Face die is its row, and one of the Square die is its column.
class ThrowGrid : public Item {
    Q_OBJECT

public:
    ThrowGrid();

    QString caption() const override { return tr("What each throw is worth"); }
    void present(const Round& round);
    /// The waiting throw has been decided.
    void put_out();
    QRectF cell(dice::Dice dice) const;
    QString tip_at(QPointF point) const override;

Q_SIGNALS:
    void chosen(const parlour::dice::Action& decision);
    void faceChosen(int face);

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    struct Cell {
        dice::Dice dice;
        rules::Square square;
        dice::Result result;
        /// What a battle or a curse pays on top.
        int bonus = 0;
        /// The trick that leads here.
        std::optional<dice::Trick> trick = {};

        bool operator==(const Cell&) const = default;
    };
    struct Contents {
        rules::Cube cube = rules::classic_cube();
        std::vector<Cell> cells;
        QList<int> burning;
        int fire = 0;
        bool battle = false;
        std::optional<dice::Dice> kept;
        std::optional<dice::Dice> swapped;

        bool operator==(const Contents&) const = default;
    };

    const Cell* cell_at(QPointF point) const;
    /// The decision that leads, or may lead, to this throw.
    std::optional<dice::Action> way_to(dice::Dice dice) const;
    void draw_cell(QPainter& painter, const Cell& shown) const;
    void draw_edges(QPainter& painter) const;
    void draw_decisions(QPainter& painter, dice::Dice kept) const;

    Contents contents_;
};

} // namespace parlour::ui::xob
