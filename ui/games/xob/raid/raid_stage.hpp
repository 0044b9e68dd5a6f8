#pragma once

#include "games/xob/raid/rules.hpp"
#include "ui/games/xob/battle_card.hpp"
#include "ui/games/xob/cube_item.hpp"
#include "ui/group/group_game.hpp"

namespace parlour::ui::xob {

namespace raid = parlour::xob::raid;

/// The cube of a raid, and beside it the cart close up: who is aboard, the haul, the danger, and who is at
/// home.
class RaidStage : public group::Stage {
public:
    RaidStage();

    void present(const group::rules::View& view) override;
    void animate(const group::rules::View& view, Motion& motion, Effects& effects) override;
    QPointF place_of(std::size_t seat) const override;

private:
    struct Rider {
        Drawing* picture;
        std::pair<int, group::rules::Input> face{-1, {}};
    };

    /// For each seat: in the cart or at home.
    static std::vector<QRectF> places(const group::rules::View& view, raid::Seats aboard);
    void seat_riders(const group::rules::View& view, raid::Seats aboard);
    void show_haul(int haul);
    void show_danger(const raid::State& state);
    void land(const raid::State& state, Motion& motion, Effects& effects);
    void add_to_haul(const raid::Happening& happening, QPointF from, Motion& motion, Effects& effects);
    void lose_haul(const raid::Happening& happening, QPointF from, Motion& motion, Effects& effects);
    void jump_off(const group::rules::View& view, const raid::State& state, Motion& motion, Effects& effects);

    Group* scene_;
    Drawing* spotlight_;
    CubeItem* cube_;
    BattleCard* battle_;
    DiceFelt* dice_;
    Drawing* haul_;
    Drawing* danger_;
    std::vector<Rider> riders_;
    /// As they are shown.
    raid::Seats aboard_;
    std::optional<int> haul_shown_;
    std::optional<std::pair<std::size_t, int>> danger_shown_;
    std::vector<QRectF> places_;
};

} // namespace parlour::ui::xob
