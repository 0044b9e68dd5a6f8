#pragma once

#include "games/quadropus/table.hpp"
#include "party/party.hpp"

namespace parlour::quadropus {

/// The teams before a match. It opens with the teams, the house rules and the way of the last.
class MatchSetup : public party::Activity {
public:
    MatchSetup(party::Party& party, const NewGame& wanted);

    Seed seed;
    Setup setup;
    Way usual_way = Way::beginner;
};

/// A match of a tournament: the first side is Red. It is played with real arms, unless each team has a phone
/// or one has only two arms.
Record tournament_match(party::Party& party, const party::Fixture& fixture);
/// The set-up page, or in a tournament the same match from the start.
std::unique_ptr<party::Activity> start_match(party::Party& party, const NewGame& wanted);

} // namespace parlour::quadropus
