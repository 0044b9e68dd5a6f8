#include "games/one/hunt/rules.hpp"
#include "tests/support/conformance.hpp"

namespace parlour::hunt_test {
namespace {

using namespace one::hunt;

using Hunt = Session<one::hunt::Rules>;

Hunt hunt_of(std::size_t players) {
    return {{std::vector<std::string>(players, "A")}, 1};
}

/// The mouse runs to the cheese on its first die, and each cat is fooled.
void play_throw(Hunt& game) {
    game.act(Roll{{1, 2, 3}});
    for (std::size_t seat = 0; seat < game.state().crowd.size(); ++seat) {
        if (game.state().crowd.is_here(seat)) {
            game.act(Pick{seat, seat == game.state().mouse ? 1 : 2});
        }
    }
    game.act(group::Reveal{});
}

std::string mice_to_the_end(Hunt& game) {
    std::string mice;
    for (; !game.over(); play_throw(game)) {
        mice += std::to_string(game.state().mouse);
    }
    return mice;
}

TEST_CASE("the hunt passes the conformance suite") {
    test::Conformance<one::hunt::Rules>{
        {R"("setup": {"players": ["A", "B"]})", R"("setup": {"players": ["A", "B", "C", "D", "E"]})",
         R"("setup": {"players": ["A", "B", "C"]}, "actions": [{"do": "roll"}, {"do": "join", "name": "D"}, {"do": "leave", "seat": 0}])",
         R"("setup": {"players": ["A", "B"]}, "actions": [{"do": "roll"}, {"do": "leave", "seat": 1}])"},
        {Roll{}, Roll{{1, 1, 2}}, Roll{{7, 1, 2}}, Pick{0, 1}, Pick{1, 6}, Pick{23, 2}, group::Reveal{},
         group::Leave{0}, group::Leave{9}, group::Return{1}, group::Join{"Z"}, group::End{}},
        [](const group::Setup&, const State& state) {
            REQUIRE((state.crowd.over || state.crowd.is_here(state.mouse)));
            if (state.open) {
                REQUIRE(
                    (state.open->dice[0] < state.open->dice[1] && state.open->dice[1] < state.open->dice[2]));
            }
        },
        5}
        .run();
}

TEST_CASE("everybody is the mouse equally often, in as few laps as make twelve throws") {
    for (const auto& [players, throws] :
         std::map<std::size_t, int>{{2, 12}, {5, 15}, {11, 22}, {12, 12}, {24, 24}}) {
        Hunt game = hunt_of(players);
        CHECK(game.state().throws_in_all() == throws);
        mice_to_the_end(game);
        CHECK(game.state().throws == throws);
    }
}

TEST_CASE(
    "a latecomer hunts from the next throw with the lowest score, and runs last in each lap that remains") {
    Hunt game = hunt_of(4);
    for (int count = 0; count < 5; ++count) {
        play_throw(game);
    }
    game.act(Roll{{1, 2, 3}});
    game.act(group::Join{"E"});
    CHECK_FALSE(game.offers(Pick{4, 1}));
    game.act(Pick{1, 1});
    game.act(group::Reveal{});
    const std::vector<int> scores = game.state().crowd.scores();
    CHECK(scores[4] == std::ranges::min(std::span(scores).first(4)));
    CHECK(scores[4] > 0);
    CHECK(mice_to_the_end(game) == "23401234");
}

TEST_CASE("a guest who leaves the hunt is passed over and cannot win, and one guest alone waits") {
    Hunt game = hunt_of(3);
    play_throw(game);
    game.act(Roll{});
    game.act(group::Leave{1});
    CHECK_FALSE(game.state().open);
    CHECK(game.state().mouse == 2);
    game.act(group::Leave{0});
    CHECK_FALSE(game.offers(Roll{}));
    CHECK_FALSE(game.offers(group::Leave{2}));
    SECTION("until somebody is back") {
        game.act(group::Return{1});
        CHECK(mice_to_the_end(game) == "2121212");
    }
    SECTION("or the host ends it") {
        game.act(group::End{});
        CHECK(game.summary()["scores"] == Json{6, 0, 0});
        CHECK(game.summary()["result"] == Json{2});
    }
}

TEST_CASE("a hunt that breaks its rules is refused at the place") {
    const auto fault = [](const std::string& actions) {
        return test::fault_of(
            test::record_of("one-hunt", R"("setup": {"players": ["A", "B"]}, "actions": )" + actions));
    };
    CHECK(fault(R"([{"do": "roll", "dice": [1, 1, 2]}])") == "actions[0]: the three dice must all differ");
    CHECK(fault(R"([{"do": "roll", "dice": [1, 2]}])").starts_with("actions[0].dice"));
    CHECK(fault(R"([{"do": "roll", "dice": [1, 2, 3]}, {"do": "pick", "seat": 0, "die": 4}])") ==
          "actions[1]: there is no such die");
    CHECK_THAT(fault(R"([{"do": "pounce"}])"), containing("reveal"));
    CHECK(test::fault_of(test::record_of("one-hunt", R"("setup": {"players": ["A"]})"))
              .starts_with("setup.players"));
}

TEST_CASE("the hunt remembers feats, those of a cat that missed too") {
    Hunt game = hunt_of(3);
    for (const std::array<int, 3> picks : {std::array{1, 1, 1}, std::array{2, 2, 3}}) {
        game.act(Roll{{1, 2, 3}});
        for (std::size_t seat = 0; seat < picks.size(); ++seat) {
            game.act(Pick{seat, picks.at(seat)});
        }
        game.act(group::Reveal{});
    }
    using Deeds = one::hunt::State::Deeds;
    CHECK(game.state().deeds[0] == Deeds{.catches = 1, .lone_catches = 1, .most_catchers = 2, .cheeses = 1});
    CHECK(game.state().deeds[1].most_fooled == 1);
    CHECK(game.state().deeds[2] == Deeds{.catches = 1, .misses = 1});
}

} // namespace
} // namespace parlour::hunt_test
