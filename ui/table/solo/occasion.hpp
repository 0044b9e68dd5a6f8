#pragma once

#include "engine/solo/contest.hpp"
#include "engine/solo/deal.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// Why a solo round is being played, and by whom: what its record keeps under `table`.
struct Occasion {
    std::string guest = {};
    /// The stage of the tour, from 1.
    int stage = 0;
    /// The date of a daily round.
    std::string daily = {};
    std::optional<solo::Contest> contest = {};
    /// The contest's ranking has been shown.
    bool ranked = false;
    bool helped = false;
    std::optional<solo::Judgement> judgement = {};

    /// Anything that does not make sense is left out.
    static Occasion of(const Record& record);
    Json notes() const;

    /// The pieces start where the occasion says.
    bool is_special() const { return stage > 0 || !daily.empty() || contest; }
    bool is_last_guest() const { return contest && contest->finishes.size() + 1 == contest->guests.size(); }
};

/// A round with a new seed, on the board and by the house rules of `last`, if there was one.
Record fresh_round(std::string_view game, Seed seed, const Record* last);
Record special_round(const solo::Deal& deal, const Occasion& occasion);
/// What follows a finished round: the tour's next try or stage, or else the same game again.
Record round_after(const Record& last, bool won, Seed seed);
/// The code that gives this round on another laptop, if its set-up is built in.
std::optional<std::string> code_of(const SoloGame& game);

} // namespace parlour::ui
