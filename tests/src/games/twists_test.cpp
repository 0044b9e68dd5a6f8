#include "dice/rules/dice.hpp"
#include "games/one/game.hpp"
#include "tests/support/records.hpp"

using namespace parlour;
using namespace parlour::test;

namespace {

/// The summary after some throws, given as first die and second die in turn.
Json after_throws(const std::string& game, const Json& rules, const Json& setup,
                  const std::vector<dice::Dice>& throws) {
    Record record{.game = game, .setup = setup, .rules = rules};
    for (const dice::Dice dice : throws) {
        record.actions.push_back(game == "one"
                                     ? Json{{"do", "roll"}, {"cat", dice[0]}, {"mouse", dice[1]}}
                                     : Json{{"do", "roll"}, {"face", dice[0]}, {"square", dice[1]}});
    }
    return summary_of(record_text(record));
}

/// The cat starts on 0 and the mouse on 4. There is a trap on 5, a cheese on 6 and a hole on 7.
Json chase_by(const Json& rules, const std::vector<dice::Dice>& throws) {
    std::vector<std::string> squares(16, "plain");
    squares[5] = "trap";
    squares[6] = "cheese";
    squares[7] = "hole";
    return after_throws("one", rules, {{"mouse", 4}, {"board", {{"squares", squares}}}}, throws);
}

Json chase_with(const char* twist, const std::vector<dice::Dice>& throws) {
    return chase_by({{"twists", {twist}}}, throws);
}

Json chase_past(const char* prop, const std::vector<int>& squares, dice::Dice dice) {
    return chase_by({{"props", {{prop, squares}}}}, {dice});
}

/// From 50 points, on faces that are all alike.
Json dig_with(const char* twist, const std::vector<dice::Dice>& throws) {
    const Json face{"treasure 10", "eater 10", "battle 10", "curse 5", "blank", "blank"};
    return after_throws("xob", {{"twists", {twist}}, {"target", 200}, {"head_start", 50}, {"turn_limit", 9}},
                        {{"board", {{"faces", std::vector<Json>(6, face)}}}}, throws);
}

} // namespace

TEST_CASE("each twist of ONE does what its charm says") {
    CHECK(chase_with("long-paws", {{5, 2}})["result"] == "won");
    CHECK(chase_with("long-paws", {{6, 3}})["result"].is_null());
    CHECK(chase_with("slim", {{2, 1}, {1, 1}, {6, 2}})["result"] == "won");
    CHECK(chase_with("glue", {{1, 1}, {1, 2}, {1, 2}})["mouse"] == 5);
    CHECK(chase_with("net", {{6, 1}})["result"] == "won");
    CHECK(chase_with("snake-eyes", {{2, 2}})["mouse"] == 4);
    CHECK(chase_with("glare", {{1, 2}})["cheese"] == 1);
    CHECK(chase_with("glare", {{1, 1}, {2, 1}, {1, 1}})["cheese"] == 0);
    CHECK(chase_with("grudge", {{1, 2}})["tokens"] == 1);
    CHECK(chase_with("eats-in-holes", {{1, 3}})["cheese"] == 1);
    CHECK(chase_with("eats-on-doubles", {{4, 4}})["cheese"] == 1);
    CHECK(chase_with("eats-on-sixes", {{1, 6}})["cheese"] == 1);
    CHECK(chase_with("second-wind", {{1, 2}})["tokens"] == 1);
    CHECK(chase_with("pounce", {{6, 1}})["result"] == "won");
    CHECK(chase_with("pounce", {{6, 4}})["result"].is_null());
}

TEST_CASE("each prop of ONE does what its room says") {
    CHECK(chase_past("milk", {3}, {3, 4})["tokens"] == 2);
    CHECK(chase_past("milk", {3}, {4, 4})["tokens"] == 0);
    CHECK(chase_past("blocks", {8}, {1, 6})["mouse"] == 8);
    CHECK(chase_past("passage", {8, 13}, {1, 4})["mouse"] == 13);
    CHECK(chase_past("soap", {8}, {1, 4})["mouse"] == 10);
    CHECK(chase_past("soap", {2}, {2, 4})["cat"] == 4);
    CHECK(chase_past("rug", {1, 2}, {1, 4})["cat"] == 3);
    CHECK(chase_past("dark", {6}, {6, 2})["result"].is_null());
    CHECK(chase_past("dark", {5}, {6, 2})["result"] == "won");
    CHECK_THAT(fault_in([] { chase_past("soap", {6}, {1, 1}); }), containing("rules.props.soap[0]"));
}

TEST_CASE("milk is drunk only once") {
    one::Setup setup;
    setup.props.add(one::Prop::milk, 1);
    one::Position position = one::Game::start(setup);
    one::Game::Events events;
    for (int lap = 0; lap < 2; ++lap) {
        position.cat = 0;
        one::Game::resolve(setup, position, {1, 1}, events);
        CHECK(position.cat == 1);
        CHECK(position.earned == one::milk_tokens);
    }
}

TEST_CASE("each twist of Xob does what its charm says") {
    CHECK(dig_with("sword", {{1, 3}, {2, 2}})["score"] == 60);
    CHECK(dig_with("shield", {{1, 3}, {1, 2}})["score"] == 55);
    CHECK(dig_with("horn", {{1, 3}, {2, 1}})["tokens"] == 1);
    CHECK(dig_with("salamander", {{1, 4}, {1, 5}})["score"] == 55);
    CHECK(dig_with("muzzle", {{1, 2}})["score"] == 50);
    CHECK(dig_with("horseshoe", {{1, 1}, {2, 1}})["score"] == 80);
    CHECK(dig_with("twins", {{5, 5}})["score"] == 60);
    CHECK(dig_with("double-eaters", {{1, 2}})["score"] == 30);
    CHECK(dig_with("double-curses", {{1, 4}, {1, 5}})["score"] == 40);
    CHECK(dig_with("double-defeats", {{1, 3}, {1, 2}})["score"] == 30);
    CHECK(dig_with("burning-six", {{1, 6}})["score"] == 45);
    CHECK(dig_with("patience", {{1, 5}})["tokens"] == 1);
    CHECK(dig_with("mushrooms", std::vector<dice::Dice>(5, {1, 5}))["score"] == 50 + 0 + 5 + 10 + 15 + 15);
    CHECK(dig_with("flood", {{1, 5}, {1, 5}, {1, 4}})["curses"].size() == 1);
    CHECK(dig_with("flood", {{1, 5}, {1, 5}, {1, 5}, {1, 4}})["curses"].empty());
    CHECK(dig_with("flood", std::vector<dice::Dice>(7, {2, 1}))["score"] == 120);
}
