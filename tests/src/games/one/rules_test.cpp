#include "games/one/game.hpp"
#include "tests/support/conformance.hpp"
#include "tests/support/solo_probes.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

one::Position after(one::Setup setup, std::initializer_list<dice::Dice> throws) {
    Session<one::Rules> session(std::move(setup), 0);
    for (const dice::Dice dice : throws) {
        session.act(dice::Roll{dice});
    }
    return session.state().position;
}

std::string ring_fault(const std::string& squares) {
    return fault_in([&] { checked(R"({"kind": "ring", "squares": [)" + squares + "]}"); });
}

} // namespace

TEST_CASE("ONE passes the conformance suite") {
    Conformance<one::Rules>{
        .setups =
            {"", R"("rules": {"catch": "cat-only", "cheese": "each-once", "cheeses": 8})",
             R"("rules": {"tokens": 3})",
             R"("setup": {"board": {"squares": ["plain", "hole", "hole", "trap", "cheese", "plain", "trap", "cheese"]}})"},
        .probes = solo_probes(),
        .invariants =
            [](const one::Setup& setup, const one::Rules::State& state) {
                const one::Position& now = state.position;
                REQUIRE(std::max(now.cat, now.mouse) < setup.ring.size());
                REQUIRE(std::min(now.cat, now.mouse) >= 0);
                REQUIRE(setup.ring[now.cat] != one::Square::hole);
                REQUIRE((!now.trapped || setup.ring[now.mouse] == one::Square::trap));
                REQUIRE((now.result == dice::Result::lost) == (now.cheese == setup.cheeses));
                REQUIRE((now.result == dice::Result::lost ||
                         (now.result == dice::Result::won) == (now.cat == now.mouse)));
                REQUIRE(state.tray.tokens >= 0);
            }}
        .run();
}

TEST_CASE("ONE: the cat can take a trapped mouse") {
    CHECK(after({.cat = 8, .mouse = 12}, {{4, 3}}).trapped);
    CHECK(after({.cat = 8, .mouse = 12}, {{4, 3}, {3, 6}}).result == dice::Result::won);
}

TEST_CASE("ONE: starting on a square or passing it does nothing") {
    CHECK(after({.cat = 0, .mouse = 6}, {{1, 2}}).mouse == 8);
    const one::Position passed = after({.cat = 14, .mouse = 13}, {{1, 6}});
    CHECK(passed == one::Position{.cat = 15, .mouse = 19, .turns = 1});
}

TEST_CASE("ONE: each-once counts a cheese square once") {
    const auto two_laps = [](one::Cheese rule) {
        return after({.cat = 0, .mouse = 12, .cheese = rule}, {{6, 1}, {6, 6}, {6, 6}, {6, 6}, {6, 6}})
            .cheese;
    };
    CHECK(two_laps(one::Cheese::every_landing) == 4);
    CHECK(two_laps(one::Cheese::each_once) == 3);
    CHECK_THAT(fault_of(record_of("one", R"("rules": {"cheese": "each-once", "cheeses": 9})")),
               containing("the ring has only 8"));
}

TEST_CASE("ONE: the mouse starts half way round any ring") {
    const std::string squares =
        R"(["cheese", "plain", "plain", "plain", "plain", "plain", "plain", "plain", "plain"])";
    CHECK(summary_of(record_of("one", R"("setup": {"board": {"squares": )" + squares + "}}"))["mouse"] == 4);
    CHECK_THAT(fault_of(record_of("one", R"("setup": {"cat": 12})")),
               containing("setup.cat: the cat and the mouse"));
}

TEST_CASE("ONE: a ring is validated") {
    const std::string five = R"("plain", "plain", "plain", "plain", "plain", )";
    CHECK(ring_fault(R"(" Hole ", )" + five + R"("CHEESE", "hole")") == "no fault");
    CHECK_THAT(ring_fault(five + R"("cheese")"), containing("8 to 60 squares, and this one has 6"));
    CHECK_THAT(ring_fault(five + five + R"("trap")"), containing("at least one cheese"));
    CHECK_THAT(ring_fault(R"("hole", )" + five + R"("hole", "cheese")"),
               containing("squares[0]: this mousehole is two squares after the one on square 6"));
    CHECK_THAT(ring_fault(five + five + R"("brie")"),
               containing("squares[10]: expected plain, cheese, hole or trap"));
}

TEST_CASE("ONE: the cat wins about 50.4 % of classic rounds") {
    const Json result = one::entry().simulate(parse_record(record_of("one")), 40'000);
    CHECK(result["won"].get<double>() / 40'000 == Approx(0.5041).margin(0.0075));
}
