#pragma once

#include "games/xob/raid/rules.hpp"
#include "group/lobby.hpp"

namespace parlour::xob::raid {

namespace feat {
/// The largest haul that was brought home.
inline constexpr auto boldest_raid = "boldest_raid";
/// The largest that was lost.
inline constexpr auto lost_haul = "lost_haul";
/// In one game, as in State::Deeds.
inline constexpr auto eaten = "eaten";
inline constexpr auto burnt = "burnt";
inline constexpr auto first_home = "first_home";
inline constexpr auto close_shave = "close_shave";
inline constexpr auto lone_rider = "lone_rider";
} // namespace feat

inline constexpr std::size_t stay = 0;
inline constexpr std::size_t go_home = 1;

/// Its options are to `stay` and to `go_home`.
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

} // namespace parlour::xob::raid
