#include "games/xob/game.hpp"
#include "tests/support/conformance.hpp"
#include "tests/support/solo_probes.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

Session<xob::Rules> xob_after(xob::Setup setup, std::initializer_list<dice::Dice> throws) {
    Session<xob::Rules> session(std::move(setup), 0);
    for (const dice::Dice dice : throws) {
        session.act(dice::Roll{dice});
    }
    return session;
}

std::string on_big_cube() {
    return R"("setup": {"board": )" + xob::write_cube(xob::big_cube()).dump() + "}";
}

std::string cube_fault(const char* place, const Json& value) {
    Json cube = xob::write_cube(xob::classic_cube());
    cube["kind"] = "cube";
    cube[Json::json_pointer(place)] = value;
    return fault_in([&] { checked(cube.dump()); });
}

} // namespace

TEST_CASE("Xob passes the conformance suite") {
    Conformance<xob::Rules>{
        .setups = {"", R"("rules": {"turn_limit": 8, "curse": "moves-only"})",
                   R"("rules": {"tokens": 9, "target": 100})", on_big_cube() + R"(, "rules": {"tokens": 3})"},
        .probes = solo_probes(),
        .invariants =
            [](const xob::Setup& setup, const xob::Rules::State& state) {
                const xob::Position& now = state.position;
                for (const int value : xob::piece_values) {
                    REQUIRE(now.purse.count(value) >= 0);
                }
                REQUIRE((now.result == dice::Result::won) == (now.score() >= setup.target));
                REQUIRE(now.turns <= setup.turn_limit.value_or(now.turns));
                REQUIRE(now.piece.has_value() == (now.turns > 0));
                REQUIRE((now.battle == 0 ||
                         setup.cube[*now.piece] == xob::Square{xob::Kind::battle, now.battle}));
                for (const int number : now.curses) {
                    REQUIRE((number == 0 || std::ranges::count(now.curses, number) == 1));
                }
            }}
        .run();
}

TEST_CASE("Xob: change is made when the exact piece is missing") {
    const xob::Purse broken = xob_after({}, {{1, 5}, {1, 2}}).state().position.purse;
    CHECK((broken.count(15) == 0 && broken.count(10) == 1 && broken.count(5) == 0));
    const xob::Purse exact = xob_after({}, {{1, 5}, {1, 1}, {1, 2}}).state().position.purse;
    CHECK((exact.count(15) == 1 && exact.total() == 15));
    CHECK(xob_after({}, {{1, 3}, {1, 3}, {4, 6}}).summary()["score"] == 5);
}

TEST_CASE("Xob: curses run side by side, and landing again renews one") {
    CHECK(xob_after({}, {{1, 4}, {2, 5}, {3, 2}}).summary()["curses"] == Json{{"3", 1}, {"6", 2}, {"1", 3}});
    CHECK(xob_after({}, {{1, 4}, {2, 5}, {1, 4}}).summary()["curses"] == Json{{"3", 3}, {"6", 2}});
}

TEST_CASE("Xob: under moves-only a battle throw neither bites nor ages a curse") {
    const Json summary =
        xob_after({.curse = xob::Curse::moves_only}, {{1, 5}, {1, 4}, {1, 6}, {6, 3}}).summary();
    CHECK(summary["score"] == 25);
    CHECK(summary["curses"] == Json{{"3", 2}});
}

TEST_CASE("Xob: the turn limit loses, after any battle") {
    CHECK(xob_after({.turn_limit = 1}, {{1, 6}}).summary()["result"].is_null());
    CHECK(xob_after({.turn_limit = 1}, {{1, 6}, {1, 2}}).summary()["result"] == "lost");
    CHECK(xob_after({.target = 15, .turn_limit = 1}, {{1, 5}}).summary()["result"] == "won");
    CHECK_THAT(fault_of(record_of("xob", R"("rules": {"target": 52})")),
               containing("rules.target: expected a multiple of 5"));
}

TEST_CASE("Xob: on the big cube a high Square die cannot be swapped") {
    CHECK(xob_after({.cube = xob::big_cube(), .tokens = 1}, {{2, 6}}).offers(dice::Swap{}));
    CHECK_FALSE(xob_after({.cube = xob::big_cube(), .tokens = 1}, {{2, 7}}).offers(dice::Swap{}));
}

TEST_CASE("Xob: a cube is validated") {
    CHECK(cube_fault("/faces/0/0", " Blank") == "no fault");
    CHECK_THAT(cube_fault("/faces/0/0", "treasure 7"),
               containing("faces[0][0]: expected treasure 5, 10 or 15"));
    CHECK_THAT(cube_fault("/faces/0/0", "treasure 5x"), containing("faces[0][0]"));
    CHECK_THAT(cube_fault("/faces/0/3", "curse 7"), containing("from 1 to 6"));
    CHECK_THAT(cube_fault("/faces/0/3", "blank"), containing("faces[0]: a face needs exactly one curse"));
    CHECK_THAT(cube_fault("/faces/2", xob::write_cube(xob::big_cube())["faces"][0]),
               containing("faces[2]: every face needs 6"));
    CHECK_THAT(cube_fault("/faces", Json(6, {"curse 1", "blank", "blank", "blank", "blank", "battle 5"})),
               containing("at least one treasure"));
}

TEST_CASE("Xob: the cubes take as long as they should") {
    const auto turns = [](const std::string& rest) {
        return xob::entry()
            .simulate(parse_record(record_of("xob", rest)), 20'000)["mean_turns"]
            .get<double>();
    };
    CHECK(turns("") == Approx(14.5).margin(0.25));
    CHECK(turns(on_big_cube()) == Approx(17).margin(2.5));
}

TEST_CASE("Xob: simulating a cube that cannot be won stops and says so") {
    Json faces(6, {"curse 1", "eater 15", "eater 15", "eater 15", "eater 15", "eater 15"});
    faces[0][1] = "treasure 5";
    const Record record{.game = "xob", .setup = {{"board", {{"faces", faces}}}}, .rules = {{"target", 200}}};
    CHECK_THAT(fault_in([&] { xob::entry().simulate(record, 1'000'000); }),
               containing("round 1 stopped at the limit of 100,000 actions"));
}
