#include "games/quadropus/equilibrium.hpp"

#include <algorithm>
#include <map>

// The rules treat the four hands alike. So a reveal is worth the same with its hands in any order, and some
// optimal mix shows each order of the same symbols equally often. Both save most of the work; the answer is
// then certified on the full 256 x 256 game.
namespace parlour::quadropus {
namespace {

/// The same number for all reveals that differ only in the order of their hands.
std::size_t reveal_key(const Hands& own, const Hands& other) {
    std::array<std::size_t, hand_count> meetings{};
    for (std::size_t hand = 0; hand < hand_count; ++hand) {
        meetings[hand] = (static_cast<std::size_t>(own[hand]) * 4) + static_cast<std::size_t>(other[hand]);
    }
    std::ranges::sort(meetings);
    return (meetings[0] << 12U) | (meetings[1] << 8U) | (meetings[2] << 4U) | meetings[3];
}

void fill_values(Chart chart, Matrix& values) {
    std::vector<std::optional<double>> known(opening_count * opening_count);
    for (std::size_t row = 0; row < opening_count; ++row) {
        const Hands own = opening(row);
        for (std::size_t column = 0; column < row; ++column) {
            const Hands other = opening(column);
            std::optional<double>& value = known[reveal_key(own, other)];
            if (!value) {
                value = any_tie(own, other) ? solve_swaps(chart, own, other).value
                                            : round_score(chart, own, other);
            }
            values(row, column) = *value;
            values(column, row) = -*value;
        }
    }
}

Mix solve_openings(const Matrix& values) {
    std::map<Hands, std::vector<std::size_t>> by_symbols;
    for (std::size_t number = 0; number < opening_count; ++number) {
        Hands sorted = opening(number);
        std::ranges::sort(sorted);
        by_symbols[sorted].push_back(number);
    }
    std::vector<std::vector<std::size_t>> families(by_symbols.size());
    std::ranges::transform(by_symbols, families.begin(), [](const auto& entry) { return entry.second; });

    Matrix game(families.size(), families.size());
    for (std::size_t row = 0; row < families.size(); ++row) {
        for (std::size_t column = 0; column < families.size(); ++column) {
            for (const std::size_t other : families[column]) {
                game(row, column) +=
                    values(families[row].front(), other) / static_cast<double>(families[column].size());
            }
        }
    }
    const Mix shares = solve(game).rows;
    Mix mix(opening_count);
    for (std::size_t family = 0; family < families.size(); ++family) {
        for (const std::size_t number : families[family]) {
            mix[number] = shares[family] / static_cast<double>(families[family].size());
        }
    }
    return mix;
}

} // namespace

SwapPlan solve_swaps(Chart chart, const Hands& ours, const Hands& theirs) {
    std::vector<const Pairs*> swaps = distinct_swaps(ours, theirs);
    const std::vector<const Pairs*> replies = distinct_swaps(theirs, ours);
    Matrix game(swaps.size(), replies.size());
    for (std::size_t row = 0; row < swaps.size(); ++row) {
        for (std::size_t column = 0; column < replies.size(); ++column) {
            game(row, column) =
                round_score(chart, swapped(ours, *swaps[row]), swapped(theirs, *replies[column]));
        }
    }
    Solution solution = solve(game);
    return {solution.value, std::move(swaps), std::move(solution.rows), std::move(game)};
}

Equilibrium::Equilibrium(Chart chart) {
    fill_values(chart, values_);
    openings_ = solve_openings(values_);
    certify(values_, {0, openings_, openings_});
}

const Equilibrium& Equilibrium::of(Chart chart) {
    if (chart == Chart::classic) {
        static const Equilibrium classic(Chart::classic);
        return classic;
    }
    static const Equilibrium balanced(Chart::balanced);
    return balanced;
}

} // namespace parlour::quadropus
