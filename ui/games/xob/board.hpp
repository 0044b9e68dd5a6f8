#pragma once

#include "ui/games/xob/battle_card.hpp"
#include "ui/games/xob/cube_item.hpp"
#include "ui/games/xob/cube_map.hpp"
#include "ui/games/xob/treasury.hpp"

namespace parlour::ui::xob {

/// Xob on the table: the cube and its map, the treasure, the running curses and any battle.
class Board : public SoloBoard {
    Q_OBJECT

public:
    explicit Board(Host& host);

    void present(const party::SoloView& view) override;
    void animate(const party::SoloRound& round, Motion& motion) override;
    bool take_key(int key) override;

private:
    /// What a decision would lead to.
    static Item* prospect(const rules::Cube& cube, rules::Spot spot, bool swapped);
    void show_curses(const rules::Curses& curses);

    Host& host_;
    CubeItem* cube_ = nullptr;
    CubeMap* map_ = new CubeMap;
    Panel* curses_ = new Panel;
    rules::Curses shown_curses_{};
    Panel* prospects_ = new Panel;
    BattleCard* battle_ = nullptr;
    Treasury* treasury_ = new Treasury;
    Label* turning_hint_;
    DieLook square_die_;
};

} // namespace parlour::ui::xob
