#include "games/quadropus/habits.hpp"

#include <limits>
#include <numeric>

// A prediction weighs several theories of how a team plays, each by how well it foretold the past rounds.
namespace parlour::quadropus {
namespace {

constexpr std::size_t rounds_remembered = 40;

std::span<const Round> recent(const std::vector<Round>& rounds) {
    return std::span(rounds).last(std::min(rounds.size(), rounds_remembered));
}

void normalise(std::span<double> weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) {
        weight /= total;
    }
}

/// What a hand's next symbol may depend on.
enum class Cue : std::uint8_t { nothing, which_hand, own_last, rival_last, won_last };

/// Counts which symbol followed each cue.
class Theory {
public:
    Theory(Chart chart, Team team, Cue cue) : chart_(chart), team_(team), cue_(cue) {
        for (auto& counts : counts_) {
            counts.fill(0.3);
        }
    }

    double chance(const Round* last, const Hands& hands) const {
        double chance = 1;
        for (std::size_t hand = 0; hand < hand_count; ++hand) {
            const auto& counts = counts_[cue_for(last, hand)];
            chance *= counts[static_cast<std::size_t>(hands[hand])] /
                      std::accumulate(counts.begin(), counts.end(), 0.0);
        }
        return chance;
    }

    void learn(const Round* last, const Hands& hands) {
        for (std::size_t hand = 0; hand < hand_count; ++hand) {
            counts_[cue_for(last, hand)][static_cast<std::size_t>(hands[hand])] += 1;
        }
    }

private:
    static constexpr std::size_t no_cue = 8;

    std::size_t cue_for(const Round* last, std::size_t hand) const {
        if (cue_ == Cue::which_hand) {
            return hand;
        }
        if (cue_ == Cue::nothing || last == nullptr) {
            return no_cue;
        }
        const Symbol own = last->final_hands(team_)[hand];
        const Symbol other = last->final_hands(rival(team_))[hand];
        if (cue_ == Cue::won_last) {
            return beats(chart_, own, other) ? static_cast<std::size_t>(own)
                                             : 4 + static_cast<std::size_t>(other);
        }
        return static_cast<std::size_t>(cue_ == Cue::own_last ? last->shown[team_][hand] : other);
    }

    Chart chart_;
    Team team_;
    Cue cue_;
    std::array<std::array<double, 4>, no_cue + 1> counts_{};
};

/// Three theories of a team's swaps: it passes, it is greedy, or it plays perfectly.
std::array<Mix, 3> swap_theories(Chart chart, const Hands& own, const Hands& other) {
    const SwapPlan plan = solve_swaps(chart, own, other);
    std::array<Mix, 3> theories{Mix(plan.swaps.size()), Mix(plan.swaps.size()), plan.mix};
    theories[0][0] = 1;
    const auto greedy = std::ranges::find(plan.swaps, &greedy_swap(chart, own, other)) - plan.swaps.begin();
    theories[1][static_cast<std::size_t>(greedy)] = 1;
    return theories;
}

/// Hands won less hands lost, had `reply` met each of the team's openings.
int lead_in_hands(Chart chart, const Hands& reply, const std::vector<Round>& rounds, Team team) {
    int lead = 0;
    for (const Round& round : rounds) {
        lead += hands_won(chart, reply, round.shown[team]) - hands_won(chart, round.shown[team], reply);
    }
    return lead;
}

std::optional<Frequency> frequency_of(int times, int chances) {
    if (chances <= 0) {
        return std::nullopt;
    }
    if (3 * times <= chances) {
        return Frequency::seldom;
    }
    return 3 * times >= 2 * chances ? Frequency::mostly : Frequency::sometimes;
}

} // namespace

std::optional<Symbol> Habits::favourite() const {
    const auto times = [this](Symbol symbol) {
        const auto count = [symbol](const auto& hand) { return hand[static_cast<std::size_t>(symbol)]; };
        return std::transform_reduce(shown.begin(), shown.end(), 0, std::plus(), count);
    };
    const Symbol most = std::ranges::max(all_symbols, {}, times);
    return std::ranges::count(all_symbols, times(most), times) == 1 ? std::optional(most) : std::nullopt;
}

std::optional<Frequency> Habits::repeating() const {
    return frequency_of(repeats, (rounds - 1) * static_cast<int>(hand_count));
}

std::optional<Frequency> Habits::swapping() const {
    return frequency_of(swap_steps - passes, swap_steps);
}

const Pairs& greedy_swap(Chart chart, const Hands& own, const Hands& other) {
    return *std::ranges::max(distinct_swaps(own, other), {}, [&](const Pairs* pairs) {
        const Round round{{own, other}, {*pairs, {}}};
        return round.hands_won(chart, Team::red) - round.hands_won(chart, Team::green);
    });
}

Mix predict_opening(Chart chart, const std::vector<Round>& rounds, Team team) {
    const Mix& perfect = Equilibrium::of(chart).openings();
    Mix prediction(opening_count);
    for (const Cue cue : {Cue::nothing, Cue::which_hand, Cue::own_last, Cue::rival_last, Cue::won_last}) {
        Theory theory(chart, team, cue);
        double weight = 1;
        const Round* last = nullptr;
        for (const Round& round : recent(rounds)) {
            weight *= theory.chance(last, round.shown[team]);
            theory.learn(last, round.shown[team]);
            last = &round;
        }
        for (std::size_t number = 0; number < opening_count; ++number) {
            prediction[number] += weight * theory.chance(last, opening(number));
        }
    }
    double weight = 1;
    for (const Round& round : recent(rounds)) {
        weight *= perfect[number_of(round.shown[team])];
    }
    for (std::size_t number = 0; number < opening_count; ++number) {
        prediction[number] += weight * perfect[number];
    }
    normalise(prediction);
    return prediction;
}

Mix predict_swap(Chart chart, const std::vector<Round>& rounds, Team team, const PerTeam<Hands>& revealed) {
    // No theory is ever ruled out by one surprise.
    constexpr double surprise = 0.05;
    std::array<double, 3> weights{1, 1, 1};
    for (const Round& round : recent(rounds)) {
        const Hands& own = round.shown[team];
        const std::vector<const Pairs*> swaps = distinct_swaps(own, round.shown[rival(team)]);
        const auto chosen = std::ranges::find(swaps, round.final_hands(team),
                                              [&](const Pairs* pairs) { return swapped(own, *pairs); });
        if (chosen != swaps.end()) {
            const std::array<Mix, 3> theories = swap_theories(chart, own, round.shown[rival(team)]);
            for (std::size_t theory = 0; theory < weights.size(); ++theory) {
                weights[theory] *=
                    surprise + theories[theory][static_cast<std::size_t>(chosen - swaps.begin())];
            }
        }
    }
    normalise(weights);
    const std::array<Mix, 3> theories = swap_theories(chart, revealed[team], revealed[rival(team)]);
    Mix prediction(theories[0].size());
    for (std::size_t theory = 0; theory < weights.size(); ++theory) {
        for (std::size_t index = 0; index < prediction.size(); ++index) {
            prediction[index] += weights[theory] * theories[theory][index];
        }
    }
    return prediction;
}

Habits habits_of(Chart chart, const std::vector<Round>& rounds, Team team) {
    Habits habits{.rounds = static_cast<int>(rounds.size())};
    Mix played(opening_count);
    const Hands* last = nullptr;
    for (const Round& round : rounds) {
        const Hands& hands = round.shown[team];
        played[number_of(hands)] += 1.0 / habits.rounds;
        for (std::size_t hand = 0; hand < hand_count; ++hand) {
            ++habits.shown[hand][static_cast<std::size_t>(hands[hand])];
            habits.repeats += last != nullptr && (*last)[hand] == hands[hand] ? 1 : 0;
        }
        if (distinct_swaps(hands, round.shown[rival(team)]).size() > 1) {
            ++habits.swap_steps;
            habits.passes += round.final_hands(team) == hands ? 1 : 0;
        }
        last = &hands;
    }
    const std::vector<double> gains = Equilibrium::of(chart).gains_against(played);
    habits.gain = std::ranges::max(gains);
    // Of equally good replies, the one that wins most hands is the easiest to believe.
    int widest = std::numeric_limits<int>::min();
    for (std::size_t number = 0; number < opening_count; ++number) {
        const int lead = lead_in_hands(chart, opening(number), rounds, team);
        if (gains[number] > habits.gain - 1e-9 && lead > widest) {
            widest = lead;
            habits.best_reply = opening(number);
        }
    }
    return habits;
}

} // namespace parlour::quadropus
