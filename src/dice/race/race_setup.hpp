#pragma once

#include "dice/race/race_table.hpp"
#include "party/gathering.hpp"
#include "party/party.hpp"

namespace parlour::dice {

inline constexpr party::Format race_format{party::Format::everybody, 8, false, RaceNotes::most_at_keyboard};

/// What the host answers on the page before a race.
struct RaceWishes {
    /// More at the keyboard, who give no name.
    int nameless = 0;
    int robots = 0;
    /// 0 for a mix, or else one more than a Robot.
    int strength = 0;
    int tricks = 0;
    int countdown = RaceNotes::usual_countdown;
};

/// Who races.
class RaceSetup : public party::Gathering {
public:
    RaceSetup(party::Party& party, const std::string& game)
        : Gathering(game, party.roster(), party.roster().present(party.now())) {}

    /// With which Space alone gives a race.
    RaceWishes usual_wishes() const {
        return {guests().empty() ? 1 : 0, guests().size() < Heat::fewest_racers ? 2 : 0};
    }
    RaceEntry entry(party::Party& party, const RaceWishes& wishes) const;
};

/// The game's race if one is under way, or else the page on which one is set up.
std::unique_ptr<party::Activity> race_to_continue(party::Party& party, const std::string& game);
Record party_race(const DiceGame& game, party::Party& party, const party::Fixture& fixture);

} // namespace parlour::dice
