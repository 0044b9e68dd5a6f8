#pragma once

#include "ui/games/xob/look.hpp"

namespace parlour::ui::xob {

/// A battle: the player against a monster, each with one of the dice.
class BattleCard : public Item {
    Q_OBJECT

public:
    BattleCard(QGraphicsItem* parent, QPointF centre);

    QString caption() const override;
    /// A stake of 0 puts the card away. Dice of 0 have not been thrown.
    void present(int stake, const DiceLook& look, dice::Dice dice = {});
    /// An expedition's opponent takes the monster's place. With no picture, it is the usual one.
    void set_opponent(const QString& picture) { opponent_ = picture; }
    void raise(int stake, Motion& motion);
    void fight(dice::Dice dice, const rules::BattleFought& battle, Motion& motion, Effects& effects);
    QPointF place_of_monster() const { return monster_->mapToScene(monster_->box().center()); }

protected:
    void draw(QPainter& painter) const override;

private:
    /// How far the two have charged at each other, from 0 to 1.
    void charge(qreal share);

    QString opponent_;
    int stake_ = 0;
    DiceLook look_;
    dice::Dice dice_{};
    std::optional<rules::BattleFought> outcome_;
    Drawing* hero_;
    Drawing* monster_;
};

} // namespace parlour::ui::xob
