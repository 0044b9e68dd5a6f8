#pragma once

#include "games/quadropus/hands.hpp"
#include "games/quadropus/matrix_game.hpp"

/// Perfect play. A round counts +1, 0 or -1.
namespace parlour::quadropus {

/// The swap step after a reveal, as one team sees it.
struct SwapPlan {
    double value;
    std::vector<const Pairs*> swaps;
    /// How often to choose each of `swaps`.
    Mix mix;
    /// What each scores against each of the other team's distinct_swaps().
    Matrix scores;
};

SwapPlan solve_swaps(Chart chart, const Hands& ours, const Hands& theirs);

class Equilibrium {
public:
    /// Solved on first use.
    static const Equilibrium& of(Chart chart);

    /// The optimal mix of openings, by their numbers. It is the same for both teams.
    const Mix& openings() const { return openings_; }
    /// What each opening gains against a mix of them, if both teams then swap perfectly.
    std::vector<double> gains_against(const Mix& mix) const { return values_.row_gains(mix); }

private:
    explicit Equilibrium(Chart chart);

    Matrix values_{opening_count, opening_count};
    Mix openings_;
};

} // namespace parlour::quadropus
