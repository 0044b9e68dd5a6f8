#include "games/quadropus/game.hpp"
#include "tests/support/conformance.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

/// Upper right and lower left are tied.
std::string after_tied_reveal(const std::string& actions) {
    return record_of("quadropus", R"("actions": [
        {"do": "show", "team": "green", "hands": ["shield", "spell", "spell", "sword"]},
        {"do": "show", "team": "red", "hands": ["shield", "sword", "talisman", "sword"]}, )" +
                                      actions + "]");
}

std::string red_swap(const std::string& pairs) {
    return R"({"do": "swap", "team": "red", "pairs": )" + pairs + "}";
}

} // namespace

TEST_CASE("Quadropus conforms") {
    using namespace quadropus;
    Conformance<quadropus::Rules>{
        .setups = {"", R"("rules": {"symbols": "balanced", "rounds_to_win": 5})"},
        .probes = {Show{Team::red, opening(27)}, Show{Team::green, opening(0)}, Swap{Team::red, {}},
                   Swap{Team::green, {Pair{1, 2}}}, Swap{Team::red, {Pair{0, 1}, Pair{1, 2}}},
                   Swap{Team::red, {Pair{3, 3}}}, Swap{Team::green, {Pair{0, 4}}}},
        .invariants =
            [](const Setup& setup, const State& state) {
                REQUIRE(state.wins.red + state.wins.green <= std::ssize(state.rounds));
                REQUIRE((std::max(state.wins.red, state.wins.green) == setup.rounds_to_win) ==
                        (state.phase == Phase::over));
                REQUIRE((state.phase != Phase::swap || any_tie(*state.hands.red, *state.hands.green)));
            }}
        .run();
}

TEST_CASE("each Quadropus symbol beats what the chart says") {
    using namespace quadropus;
    const auto wins = [](Chart chart) {
        std::string text;
        for (const Symbol one : all_symbols) {
            for (const Symbol other : all_symbols) {
                text += beats(chart, one, other)
                            ? name_of(one, symbol_names) + ">" + name_of(other, symbol_names) + " "
                            : "";
            }
        }
        return text;
    };
    CHECK(wins(Chart::classic) ==
          "shield>sword shield>talisman spell>shield spell>sword sword>talisman talisman>spell ");
    CHECK(wins(Chart::balanced) == "shield>sword spell>shield sword>talisman talisman>spell ");
}

TEST_CASE("an illegal swap is refused with its reason") {
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[[1, 2]]"))),
               containing("actions[2]: each pair must hold"));
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[[0, 3], [1, 2]]"))),
               containing("was tied at the reveal"));
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[[0, 1], [3, 1]]"))), containing("overlap"));
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[[0, 0]]"))), containing("with itself"));
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[[0, 4]]"))), containing("actions[2].pairs[0][1]"));
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[[0]]"))), containing("two hands"));
    CHECK_THAT(fault_of(after_tied_reveal(red_swap("[]") + "," + red_swap("[]"))),
               containing("actions[3]: this team"));
    CHECK_THAT(fault_of(record_of("quadropus", R"("actions": [)" + red_swap("[]") + "]")),
               containing("needs a reveal"));
}

TEST_CASE("two pairs are swapped in any order, and a hand that ties afterwards scores for nobody") {
    const Json summary = summary_of(after_tied_reveal(red_swap("[[3, 1], [2, 0]]") +
                                                      R"(, {"do": "swap", "team": "green", "pairs": []})"));
    CHECK(summary["last_round"] == Json{{"red", 0}, {"green", 3}});
    CHECK(summary["phase"] == "show");
}
