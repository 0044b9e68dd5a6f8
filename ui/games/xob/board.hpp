#pragma once

#include "ui/games/xob/battle_card.hpp"
#include "ui/games/xob/cube_item.hpp"
#include "ui/games/xob/flat_cube.hpp"
#include "ui/games/xob/purse_item.hpp"

namespace parlour::ui::xob {

/// Xob on the table: the cube, which lies flat while a throw waits, the dice, and any battle.
class Board : public SoloBoard {
    Q_OBJECT

public:
    explicit Board(App& app);

    DiceFelt* dice() const override { return dice_; }
    Item* gains() const override { return purse_; }
    Foresight* foresight() const override { return flat_; }
    void dress(std::optional<QColor> wood, const Artist& emblem) override;
    void present(const dice::Round& any, bool can_place) override;
    void animate(const dice::Round& round, Motion& motion, Effects& effects) override;
    bool take_key(int key) override;

private:
    /// From 0, for the cube alone, to 1.
    void flatten(qreal share);
    void land(const rules::Landed& landing, Motion& motion, Effects& effects);

    App& app_;
    CubeItem* cube_ = nullptr;
    Drawing* emblem_ = new Drawing;
    BattleCard* battle_ = nullptr;
    FlatCube* flat_ = new FlatCube;
    /// The cube and the battle.
    Item* solid_ = nullptr;
    DiceFelt* dice_ = new DiceFelt(DiceFelt::tray);
    PurseItem* purse_ = new PurseItem;
};

} // namespace parlour::ui::xob
