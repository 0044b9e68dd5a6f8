#pragma once

#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// A battle: the stake, and the two dice face to face.
class BattleCard : public Item {
    Q_OBJECT

public:
    BattleCard(QGraphicsItem* parent, QPointF centre);

    QString caption() const override { return tr("Battle for %1").arg(stake_); }
    /// A stake of 0 puts the card away.
    void present(int stake, const DiceLook& look);
    void raise(int stake, Motion& motion);
    void fight(solo::Dice dice, const rules::BattleFought& battle, Motion& motion);

protected:
    void draw(QPainter& painter) const override;

private:
    int stake_ = 0;
    DiceLook look_;
    solo::Dice dice_{};
    std::optional<rules::BattleFought> outcome_;
    /// How far the dice have charged at each other, from 0 to 1.
    qreal charge_ = 0;
};

} // namespace parlour::ui::xob
