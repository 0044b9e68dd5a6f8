#pragma once

#include "dice/table/plans.hpp"
#include "dice/table/round.hpp"
#include "party/table.hpp"

namespace parlour::dice {

/// What a solo table takes beside the rules' actions.
enum class Request : std::uint8_t {
    /// Undoes real dice that were mistyped, or else a keep, a swap or a trick, which marks the round as
    /// helped.
    take_back,
    /// So does a hint, once the odds are there for it.
    hint,
    /// Has the odds worked out, for the meter or the review.
    odds,
    /// Plays a round that can no longer be won to its end.
    concede,
    /// For a way to play that goes on at the same table: leaves a round that is over.
    move_on,
};
/// Starts the same round from other squares. It is a record's `setup`.
struct Place {
    Json setup;
    bool operator==(const Place&) const = default;
};
/// One of the options that a way to play has between its rounds.
struct Choose {
    std::size_t option;
    bool operator==(const Choose&) const = default;
};
using Command = std::variant<Action, Plan, Request, Place, Choose, party::Answer>;

/// What a way to play allows.
struct Terms {
    /// Empty for the ordinary way.
    std::string_view way = {};
    /// Its board and its pieces' places are given, and it is played with the dice on the screen.
    bool given_start = false;
    /// Others may play the same dice, so it cannot be tried again from the review.
    bool shared_dice = false;
    bool take_backs = true;
    /// Whoever is at the laptop plays it, and can hand it to another.
    bool passes_laptop = true;
};

struct SoloView {
    Terms terms;
    party::RoundLabel label;
    /// Within which results are compared.
    std::string category;
    Round round;
    Standing standing;
    party::Offers<Command> offers = {};
    /// A Place is taken, if its set-up is legal.
    bool can_place = false;

    party::GuestId player = party::GuestId::nobody;
    /// Only once the round is over.
    std::optional<Seed> seed = {};
    bool helped = false;
    /// It was taken up again from a review, and counts for nothing.
    bool retry = false;
    std::optional<Judgement> judgement = {};

    /// Null until it has been worked out, and for good if the board is `too_large`.
    std::shared_ptr<const Solution> solution = {};
    bool too_large = false;
    /// A hint has been asked for, for the waiting throw.
    bool hinted = false;

    /// The way to play's own part, in a type of its own.
    std::any detail = {};

    const std::string& game() const { return round.board().record.game; }
    bool is_tactics() const { return round.board().tokens > 0; }
    bool can_retry() const { return standing.over() && !terms.shared_dice; }
};

} // namespace parlour::dice
