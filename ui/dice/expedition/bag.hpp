#pragma once

#include "ui/dice/expedition/expedition_words.hpp"

namespace parlour::ui {

/// The lives and the charms, for the bar. It opens a page that explains them.
class Bag : public Control {
    Q_OBJECT

public:
    Bag(PartyScreen& screen, const SoloGame& game, std::function<const party::Table&()> table);

    QString caption() const override;
    /// `losing` is while a lost round is still on the table.
    void present(bool losing = false);
    QString tip_at(QPointF point) const override;
    qreal natural_width() const override { return slot(charms_.size()).left() + 44; }
    qreal natural_height(qreal /*width*/) const override { return 48; }

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF slot(std::size_t charm) const;

    const SoloGame& game_;
    std::function<const party::Table&()> table_;
    int lives_ = 0;
    std::vector<Rule> charms_;
};

} // namespace parlour::ui
