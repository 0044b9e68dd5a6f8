#pragma once

#include "host/finale.hpp"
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
    explicit Programme(party::Party& party) : Gathering({}, party.roster(), party.evening().guests()) {}

    void store(party::Party& party) override;
};

/// What the sides of the next game are drawn by.
party::DrawBasis draw_basis(party::Party& party);
/// The next game, with its sides as they would be drawn now.
std::optional<party::ProgrammeItem> next_up(party::Party& party);

} // namespace parlour::host
