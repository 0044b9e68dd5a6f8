#pragma once

#include "games/one/hunt/rules.hpp"
#include "group/lobby.hpp"

namespace parlour::one::hunt {

namespace feat {
/// The most cats fooled in one run, and the catches of one game.
inline constexpr auto bluff = "bluff";
inline constexpr auto nose = "nose";
/// The most cats by which a mouse was caught at once, if two at least.
inline constexpr auto cat_magnet = "cat_magnet";
/// In one game: catches that no other cat shared, and pounces that missed.
inline constexpr auto lone_cat = "lone_cat";
inline constexpr auto thin_air = "thin_air";
/// The same for the squares that the mouse ran to.
inline constexpr auto holes = "holes";
inline constexpr auto cheeses = "cheeses";
inline constexpr auto traps = "traps";
} // namespace feat

/// Its options are the throw's dice, the lowest first.
class Table final : public group::SessionTable<Rules> {
public:
    Table(const Record& record, party::Roster& roster) : SessionTable(record, roster) {
        seat_players(record, roster);
    }

private:
    group::Question question() const override;
    std::size_t robot_pick(std::size_t seat, Random random) const override;
    party::Feats feats_of(std::size_t seat) const override;
    void throw_dice() override { act(Roll{}); }
    void reveal(const group::Picks& picks) override;
};

party::Script demonstration(const party::Cast& cast);

inline GameEntry entry() {
    return group::entry_of<Rules, Table>(demonstration);
}

} // namespace parlour::one::hunt
