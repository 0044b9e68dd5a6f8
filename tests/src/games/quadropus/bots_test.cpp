#include "games/quadropus/bots.hpp"
#include "games/quadropus/habits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/records.hpp"

namespace parlour::quadropus {
namespace {

using Match = Session<Rules>;
using Strategy = std::function<Action(const View&, Seed)>;

State state_after(const Setup& setup, State state, std::initializer_list<Action> actions) {
    Rules::Events events;
    for (const Action& action : actions) {
        Rules::apply(setup, state, action, events);
    }
    return state;
}

/// What Green gains from a reveal with its best swap, when Red swaps as the Oracle does. It plays every
/// legal swap through the rules, and so shares no arithmetic with the solver.
double best_gain_after(const Setup& setup, const Hands& red, const Hands& green) {
    const State revealed = state_after(setup, {}, {Show{Team::red, red}, Show{Team::green, green}});
    if (revealed.phase != Phase::swap) {
        return revealed.wins.green - revealed.wins.red;
    }
    const SwapPlan plan = solve_swaps(setup.chart, red, green);
    double best = -1;
    for (const Pairs& reply : all_swaps()) {
        if (Rules::refusal(setup, revealed, Swap{Team::green, reply})) {
            continue;
        }
        double gain = 0;
        for (std::size_t index = 0; index < plan.swaps.size(); ++index) {
            if (plan.mix[index] > 0) {
                const State end = state_after(
                    setup, revealed, {Swap{Team::red, *plan.swaps[index]}, Swap{Team::green, reply}});
                gain += plan.mix[index] * (end.wins.green - end.wins.red);
            }
        }
        best = std::max(best, gain);
    }
    return best;
}

Strategy as(Bot bot) {
    return [bot](const View& view, Seed seed) { return decide(bot, view, seed); };
}

/// Mostly opens the same way, and never swaps.
Action creature_of_habit(const View& view, Seed seed) {
    Random random(seed, Stream::lots, view.rounds.size());
    Hands hands{Symbol::spell, Symbol::shield, Symbol::talisman, Symbol::spell};
    for (Symbol& symbol : hands) {
        symbol = random.below(4) == 0 ? all_symbols.at(static_cast<std::size_t>(random.below(4))) : symbol;
    }
    return view.revealed ? Action(Swap{view.team, {}}) : Show{view.team, hands};
}

double share_won_by_red(const Strategy& red, const Strategy& green, Seed matches) {
    int won = 0;
    for (Seed seed = 0; seed < matches; ++seed) {
        Match match({.rounds_to_win = 5}, seed);
        while (!match.over()) {
            const View greens = view_of(match.setup(), match.state(), Team::green);
            match.act(red(view_of(match.setup(), match.state(), Team::red), seed));
            match.act(green(greens, seed));
        }
        won += match.state().winner() == Team::red ? 1 : 0;
    }
    return won / static_cast<double>(matches);
}

} // namespace

TEST_CASE("nothing gains against the Oracle, and random openings lose what is known", "[long]") {
    const Setup setup{.chart = GENERATE(Chart::classic, Chart::balanced)};
    const Mix& oracle = Equilibrium::of(setup.chart).openings();
    double against_oracle = -1;
    double against_uniform = -1;
    for (std::size_t reply = 0; reply < opening_count; ++reply) {
        double oracle_gain = 0;
        double uniform_gain = 0;
        for (std::size_t number = 0; number < opening_count; ++number) {
            const double gain = best_gain_after(setup, opening(number), opening(reply));
            oracle_gain += oracle[number] * gain;
            uniform_gain += gain / opening_count;
        }
        against_oracle = std::max(against_oracle, oracle_gain);
        against_uniform = std::max(against_uniform, uniform_gain);
    }
    CHECK(std::abs(against_oracle) < 1e-6);
    CHECK(against_uniform == Approx(setup.chart == Chart::classic ? 0.494 : 0.073).margin(5e-4));
}

TEST_CASE("the solver refuses to certify a mix that can be beaten") {
    Matrix pennies(2, 2);
    pennies(0, 0) = pennies(1, 1) = 1;
    pennies(0, 1) = pennies(1, 0) = -1;
    CHECK(solve(pennies).rows[0] == Approx(0.5));
    CHECK_THROWS_AS(certify(pennies, {0, {0.6, 0.4}, {0.5, 0.5}}), std::logic_error);
}

TEST_CASE("odds prints a whole mix for either Quadropus step") {
    Match match({}, 0);
    for (const char* key : {"hands", "pairs"}) {
        const Json odds = entry().odds(match.record());
        double total = 0;
        for (const Json& line : odds["strategy"]) {
            CHECK(line.at(key).is_array());
            total += line["p"].get<double>();
        }
        CHECK(total == Approx(1));
        if (match.actions().empty()) {
            match.act(Show{Team::red, opening(27)});
            match.act(Show{Team::green, opening(57)});
        }
    }
}

TEST_CASE("a bot's choice does not depend on the other team's hidden choice") {
    const Bot bot = GENERATE(Bot::beginner, Bot::reader, Bot::oracle);
    Match match({.rounds_to_win = 4}, 11);
    const auto choice = [&](const Match& seen) {
        return decide(bot, view_of(seen.setup(), seen.state(), Team::green), seen.seed());
    };
    int swap_steps = 0;
    while (!match.over()) {
        swap_steps += match.state().phase == Phase::swap ? 1 : 0;
        const Action blind = choice(match);
        for (const Action& hidden : match.offered()) {
            Match peeked = match;
            peeked.act(hidden);
            if (peeked.state().is_in(Team::red)) {
                REQUIRE(Rules::write_action({}, choice(peeked)) == Rules::write_action({}, blind));
            }
        }
        match.act(decide(Bot::oracle, view_of(match.setup(), match.state(), Team::red), 5));
        match.act(blind);
    }
    CHECK(swap_steps > 0);
}

TEST_CASE("the reader beats a habit and the beginner, but not the Oracle", "[long]") {
    CHECK(share_won_by_red(as(Bot::reader), creature_of_habit, 100) > 0.95);
    CHECK(share_won_by_red(as(Bot::reader), as(Bot::beginner), 100) > 0.85);
    CHECK(share_won_by_red(as(Bot::reader), as(Bot::oracle), 400) < 0.54);
}

TEST_CASE("habits count what a team showed, and find what beats it") {
    const Hands swords{Symbol::sword, Symbol::sword, Symbol::sword, Symbol::sword};
    const Round round{{swords, opening(27)}, {}};
    const Habits habits = habits_of(Chart::classic, {round, round, round}, Team::red);
    CHECK(habits.shown[2] == std::array{0, 0, 3, 0});
    CHECK(habits.repeats == 8);
    CHECK(habits.swap_steps == 0);
    const Habits mixed = habits_of(Chart::classic, {round, round, round}, Team::green);
    CHECK(mixed.swap_steps == 3);
    CHECK(mixed.passes == 3);
    CHECK(habits.favourite() == Symbol::sword);
    CHECK(habits.repeating() == Frequency::mostly);
    CHECK_FALSE(habits.swapping());
    CHECK(mixed.swapping() == Frequency::seldom);
    const Habits even = habits_of(Chart::classic, {Round{{all_symbols, all_symbols}, {}}}, Team::red);
    CHECK_FALSE(even.favourite());
    CHECK_FALSE(even.repeating());
    CHECK(Habits{.swap_steps = 2, .passes = 1}.swapping() == Frequency::sometimes);
    CHECK(habits.gain == Approx(1));
    CHECK(hands_won(Chart::classic, habits.best_reply, swords) == 4);
}

} // namespace parlour::quadropus
