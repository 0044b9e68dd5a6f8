#pragma once

#include "ui/games/xob/battle_card.hpp"
#include "ui/games/xob/cube_item.hpp"
#include "ui/games/xob/cube_map.hpp"
#include "ui/games/xob/treasury.hpp"

namespace parlour::ui::xob {

inline constexpr QPointF cube_centre{560, 340};

/// Xob on the table: the cube and its map, the treasure, the running curses and any battle.
class Board : public Item {
    Q_OBJECT

public:
    Board(QGraphicsItem* parent, Settings& settings);

    void present(const rules::Setup& setup, const rules::Position& position, bool starting);
    /// Marks the square that a decision would lead to, until the piece is next presented or moved.
    void foreshadow(const rules::Cube& cube, rules::Spot spot, bool swapped);
    void animate(const rules::Game::Events& events, solo::Dice dice, Motion& motion);
    CubeItem& cube() const { return *cube_; }

private:
    void show_curses(const rules::Curses& curses);

    CubeItem* cube_;
    CubeMap* map_;
    Group* curses_;
    Group* marks_;
    BattleCard* battle_;
    Treasury* treasury_;
    Label* turning_hint_;
    DieLook square_die_;
};

} // namespace parlour::ui::xob
