#pragma once

#include "ui/dice/expedition/expedition_words.hpp"
#include "ui/kit/item.hpp"
#include "ui/kit/motion.hpp"

namespace parlour::ui {

/// A score that counts up item by item. Then charms jump, one after another.
class ScoreCount : public Item {
    Q_OBJECT

public:
    struct Line {
        Artist picture;
        QString words;
        QString figure;
        /// The score once it has been counted.
        int total = 0;
    };

    ScoreCount(std::vector<Line> lines, std::vector<Rule> charms, Speed speed);

    QString caption() const override;
    QString tip_at(QPointF point) const override;
    qreal natural_height(qreal width) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF line_box(std::size_t index) const;
    QRectF charm_box(std::size_t index) const;
    /// How far an item has come, from 0 to 1. The charms follow the lines.
    qreal progress_of(std::size_t item) const;

    std::vector<Line> lines_;
    std::vector<Rule> charms_;
    /// In items.
    qreal counted_ = 0;
    Motion motion_;
};

} // namespace parlour::ui
