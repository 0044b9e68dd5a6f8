#pragma once

#include "dice/table/plans.hpp"

namespace parlour::dice {

/// The main thing that makes one plan better than another.
struct Reason {
    enum Kind : std::uint8_t {
        /// The other is worth as much.
        as_good,
        wins,
        /// The other loses at once.
        escapes,
        /// `own` tokens more are left, and the other makes `other` more progress.
        saves_tokens,
        /// This throw makes `own` progress, and would make `other`.
        gains,
        /// Of the `of` throws that may follow, `own` against `other` can be won, or go backwards.
        sets_up_wins,
        avoids_setbacks,
        /// Of a rerolled die's `of` faces, `own` can be won at once, or are better than the other plan.
        reroll_wins,
        reroll_improves,
        /// The other is a reroll, and `own` of its `of` faces are worse than this plan.
        beats_reroll,
        /// The difference shows only after the next throw.
        better_later,
    };

    Kind kind = as_good;
    int own = 0;
    int other = 0;
    int of = 0;

    bool operator==(const Reason&) const = default;
};

/// Two plans for one waiting throw.
struct Advice {
    Plan better;
    Plan worse;
    Reason reason;
};

/// What the solver makes of an allowed plan.
double value_of(const Round& round, const Solution& solution, const Plan& plan);
/// Of the best plans, one that wins at once, or else the cheapest. It is set against keeping or, if that is
/// the one, against the next best.
Advice advise(const Round& round, const Solution& solution);

/// The decision of a round that mattered most: the costliest mistake or, with none, the best choice.
struct TurningPoint {
    /// How many actions came before it.
    std::size_t step = 0;
    bool mistaken = false;
    /// The player's plan is the `worse` of a mistake, and otherwise the `better`.
    Advice advice;
};
std::optional<TurningPoint> turning_point(const Round& round, const Solution& solution);

} // namespace parlour::dice
