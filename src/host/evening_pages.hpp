#pragma once

#include "host/finale.hpp"
#include "party/evening/standings.hpp"
#include "party/gathering.hpp"
#include "party/party.hpp"

namespace parlour::host {

/// Who is here, before a party night has a programme.
class Planning : public party::Gathering {
public:
    explicit Planning(party::Party& party)
        : Gathering({}, party.roster(), party.roster().present(party.now())) {}
};

/// Between the games. Its guests are the evening's.
class Programme : public party::Gathering {
public:
    /// `before` are the standings as they were when the game began that has just been left.
    explicit Programme(party::Party& party, party::Standings before = {})
        : Gathering({}, party.roster(), party.evening().guests()), before_(std::move(before)) {}

    const party::Standings& standings_before() const { return before_; }

    void store(party::Party& party) override;

private:
    party::Standings before_;
};

/// Back in the lobby, between two games.
class Replanning : public Programme {
public:
    using Programme::Programme;
};

party::Standings standings(party::Party& party);
/// What the sides of the next game are drawn by.
party::DrawBasis draw_basis(party::Party& party);
/// The next game, with its sides as they would be drawn now.
std::optional<party::ProgrammeItem> next_up(party::Party& party);

} // namespace parlour::host
