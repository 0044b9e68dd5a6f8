#pragma once

#include "ui/games/xob/battle_card.hpp"
#include "ui/games/xob/cube_item.hpp"
#include "ui/games/xob/purse_item.hpp"
#include "ui/games/xob/throw_grid.hpp"

namespace parlour::ui::xob {

/// Xob on the table: the cube, the grid of what each throw is worth, the dice, and any battle.
class Board : public SoloBoard {
    Q_OBJECT

public:
    explicit Board(App& app);

    DiceFelt* dice() const override { return dice_; }
    Item* gains() const override { return purse_; }
    void dress(std::optional<QColor> wood, const Artist& emblem) override;
    void present(const dice::Round& any, bool can_place) override;
    void animate(const dice::Round& round, Motion& motion, Effects& effects) override;
    bool take_key(int key) override;

private:
    void land(const rules::Landed& landing, Motion& motion, Effects& effects);

    App& app_;
    CubeItem* cube_ = nullptr;
    Drawing* emblem_ = new Drawing;
    BattleCard* battle_ = nullptr;
    ThrowGrid* grid_ = new ThrowGrid;
    DiceFelt* dice_ = new DiceFelt(DiceFelt::tray);
    PurseItem* purse_ = new PurseItem;
};

} // namespace parlour::ui::xob
