#include "dice/rules/preset_round.hpp"
#include "dice/solver/review.hpp"
#include "dice/table/round.hpp"
#include "games/one/game.hpp"
#include "games/xob/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/records.hpp"

#include <map>

using namespace parlour;
using namespace parlour::test;

namespace {

double chance_in(const Record& record) {
    return find_game(record.game).odds(record).at("win");
}

Record solo_record(const std::string& game, const std::string& rest) {
    return parse_record(record_of(game, rest));
}

/// Plain expectimax over the full rules, `depth` throws deep. It shares nothing with the solver.
template <class Game>
struct BruteForce {
    using R = dice::Rules<Game>;
    typename Game::Setup setup;
    std::map<std::tuple<std::string, std::uint64_t, int>, double> known = {};

    double after(typename R::State state, const dice::Action& action, int depth) {
        typename R::Events events;
        R::apply(setup, state, action, events);
        return value(state, depth);
    }

    double value(const typename R::State& state, int depth) {
        if (R::over(state)) {
            return state.position.result == dice::Result::won ? 1 : 0;
        }
        if (state.tray.waiting) {
            double best = after(state, dice::Keep{}, depth);
            if (!R::refusal(setup, state, dice::Swap{})) {
                best = std::max(best, after(state, dice::Swap{}, depth));
            }
            for (const dice::Trick& trick : dice::every_trick) {
                if (!R::refusal(setup, state, trick)) {
                    best = std::max(best, after(state, trick, depth));
                }
            }
            for (const std::size_t die : {0U, 1U}) {
                double sum = 0;
                for (int face = 1; face <= 6; ++face) {
                    sum += after(state, dice::Reroll{die, face}, depth);
                }
                best = std::max(best, sum / 6);
            }
            return best;
        }
        if (depth == 0) {
            return 0;
        }
        const auto [place, fresh] = known.try_emplace(
            {R::summary(setup, state).dump(), Game::key(setup, state.position).first, depth}, 0);
        for (int dice = 0; fresh && dice < 36; ++dice) {
            place->second += after(state, dice::Roll{{(dice / 6) + 1, (dice % 6) + 1}}, depth - 1) / 36;
        }
        return place->second;
    }
};

template <class Game>
double brute_force(const Record& record, int depth) {
    const auto round = Session<dice::Rules<Game>>::open(record);
    return BruteForce<Game>{round.setup()}.value(round.state(), depth);
}

/// Plays a round to its end, taking the solver's choice of that rank.
Session<one::Rules> played(const one::Setup& setup, const dice::Solution& solution, Seed seed,
                           std::size_t rank) {
    Session<one::Rules> round(setup, seed);
    while (!round.over()) {
        round.act(round.state().tray.waiting
                      ? solution.choices(dice::moment_of<one::Game>(setup, round.state()))[rank].action
                      : dice::Roll{});
    }
    return round;
}

dice::History history_of(const Session<one::Rules>& session) {
    return dice::SeededRound(one::dice_game().board, session.record()).round().history();
}

} // namespace

TEST_CASE("the solver agrees with brute force on tiny games") {
    const Record ring =
        solo_record("one", R"("rules": {"cheeses": 1, "tokens": 1}, "setup": {"board": {"squares":
        ["plain", "cheese", "hole", "cheese", "trap", "cheese", "cheese", "cheese"]}})");
    CHECK(std::abs(chance_in(ring) - brute_force<one::Game>(ring, 22)) < 1e-9);
    const Record cube = solo_record("xob", R"("rules": {"target": 15, "turn_limit": 2, "tokens": 1})");
    CHECK(std::abs(chance_in(cube) - brute_force<xob::Game>(cube, 4)) < 1e-9);
}

TEST_CASE("the solver agrees with brute force on tricks, and on twists that mind changes or earn tokens",
          "[long]") {
    const Record ring =
        solo_record("one", R"("rules": {"cheeses": 2, "tokens": 1, "tricks": ["nudge", "flip"],
        "twists": ["snake-eyes", "grudge"]}, "setup": {"board": {"squares":
        ["cheese", "cheese", "cheese", "cheese", "cheese", "cheese", "cheese", "cheese"]}})");
    CHECK(std::abs(chance_in(ring) - brute_force<one::Game>(ring, 14)) < 1e-9);
    const Record cube = solo_record("xob", R"("rules": {"target": 30, "turn_limit": 2, "tokens": 1,
        "tricks": ["match", "flip"], "twists": ["horseshoe", "horn", "twins"]})");
    CHECK(std::abs(chance_in(cube) - brute_force<xob::Game>(cube, 4)) < 1e-9);
}

TEST_CASE("the solver agrees with simulation", "[long]") {
    constexpr int games = 20'000;
    const Record classic{.game = "xob"};
    CHECK(std::abs(find_game("xob").odds(classic)["expected_turns"].get<double>() -
                   find_game("xob").simulate(classic, games)["mean_turns"].get<double>()) < 0.3);

    const one::Setup setup{.cheeses = 2, .tokens = 3};
    const auto solution = dice::solve_from<one::Game>(setup, one::Game::starts(setup));
    int won = 0;
    for (Seed seed = 0; seed < games; ++seed) {
        won += played(setup, solution, seed, 0).state().position.result == dice::Result::won ? 1 : 0;
    }
    CHECK(std::abs((1.0 * won / games) - 0.685) < 0.012);
}

TEST_CASE("three tokens change the odds as the rules promise") {
    for (const auto& [game, without, with] : {std::tuple{"one", 107, 685}, {"xob", 263, 889}}) {
        Record record = dice::round_of({game, dice::tactics_preset, 0});
        CHECK(std::lround(chance_in(record) * 1000) == with);
        record.rules["tokens"] = 0;
        CHECK(std::lround(chance_in(record) * 1000) == without);
    }
}

TEST_CASE("the solver refuses past its limit, can be cancelled, and knows a hopeless game") {
    const one::Setup setup;
    const auto starts = one::Game::starts(setup);
    CHECK_THAT(fault_in([&] { dice::solve_from<one::Game>(setup, starts, {.positions = 100}); }),
               containing("positions"));
    CHECK_THAT(fault_in([&] { dice::solve_from<one::Game>(setup, starts, {.steps = 1000}); }),
               containing("too large"));
    const std::atomic_bool cancelled = true;
    CHECK_THROWS_AS(dice::solve_from<one::Game>(setup, starts, {.cancel = &cancelled}), Cancelled);
    CHECK(chance_in(solo_record("xob", R"("rules": {"target": 200, "turn_limit": 3, "tokens": 2})")) == 0);
}

TEST_CASE("a review splits a round into luck and choices", "[long]") {
    const one::Setup setup{.cheeses = 2, .tokens = 3};
    const auto solution = dice::solve_from<one::Game>(setup, one::Game::starts(setup));
    double luck = 0;
    constexpr int rounds = 2000;
    for (Seed seed = 0; seed < rounds; ++seed) {
        const dice::Review perfect = review(solution, history_of(played(setup, solution, seed, 0)));
        REQUIRE(perfect.judgement.cost == 0);
        REQUIRE_FALSE(perfect.costliest);
        const dice::Review careless = review(solution, history_of(played(setup, solution, seed, 1)));
        if (careless.costliest) {
            REQUIRE(careless.steps[*careless.costliest].cost ==
                    std::ranges::max(careless.steps, {}, &dice::Review::Step::cost).cost);
        }
        luck += careless.luck;
    }
    // However badly one plays, luck averages out.
    CHECK(std::abs(luck / rounds) < 0.04);
}

TEST_CASE("the tally counts the dice that were thrown, and no swap") {
    Session<one::Rules> round({.tokens = 3}, 1);
    round.act(dice::Roll{{1, 2}});
    round.act(dice::Swap{});
    round.act(dice::Reroll{0, 1});
    round.act(dice::Keep{});
    CHECK(dice::tally(round.actions(), {6, 6}) == dice::DiceTally{{{2, 0, 0, 0, 0, 0}, {0, 1, 0, 0, 0, 0}}});
}

TEST_CASE("the daily boards range from easy to hard, and choices matter on each", "[long]") {
    for (const char* game : {"one", "xob"}) {
        double last = 1;
        for (int board = 1; board <= dice::daily_board_count; ++board) {
            CAPTURE(game, board);
            Record record = dice::round_of({game, dice::preset_of_daily_board(board), 0});
            const double chance = chance_in(record);
            CHECK(chance < last - 0.03);
            CHECK(chance > last - 0.09);
            record.rules["tokens"] = 0;
            CHECK(chance - chance_in(record) > 0.2);
            last = chance;
        }
    }
}
