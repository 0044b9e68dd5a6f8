#include "games/xob/raid/rules.hpp"
#include "tests/support/conformance.hpp"

namespace parlour::xob::raid {
namespace {

using Raid = Session<Rules>;

/// On the classic cube's first face.
constexpr Roll five{{1, 1}};
constexpr Roll eater{{1, 2}};
constexpr Roll curse_on_threes{{1, 4}};
constexpr Roll battle_for_ten{{1, 6}};

Raid raid_of_three(const std::vector<Rules::Action>& actions) {
    Raid game({{"A", "B", "C"}}, 1);
    std::ranges::for_each(actions, [&](const Rules::Action& action) { game.act(action); });
    return game;
}

TEST_CASE("the raid passes the conformance suite") {
    test::Conformance<Rules>{
        {R"("setup": {"players": ["A", "B"]})", R"("setup": {"players": ["A", "B", "C", "D", "E"]})",
         R"("setup": {"players": ["A", "B", "C"]}, "actions": [{"do": "roll"}, {"do": "join", "name": "D"}, {"do": "leave", "seat": 0}])",
         R"("setup": {"players": ["A", "B"]}, "actions": [{"do": "roll", "face": 1, "square": 1}, {"do": "leave", "seat": 1}])"},
        {Roll{}, Roll{{7, 1}}, GoHome{0}, GoHome{23}, group::Reveal{}, group::Leave{0}, group::Leave{9},
         group::Return{1}, group::Join{"Z"}, group::End{}},
        [](const group::Setup&, const State& state) {
            REQUIRE(state.haul >= 0);
            REQUIRE(state.aboard.any());
            REQUIRE((state.going & ~state.aboard).none());
        }}
        .run();
}

TEST_CASE("a curse burns for three throws, and the danger counts its squares") {
    Raid game = raid_of_three({five, group::Reveal{}});
    const std::size_t eaters = game.state().deadly_spots().size();
    CHECK(eaters == 6);
    game.act(curse_on_threes);
    for (int throws = 0; throws < 3; ++throws) {
        CHECK(game.state().deadly_spots().size() > eaters);
        game.act(group::Reveal{});
        game.act(five);
    }
    CHECK(game.state().deadly_spots().size() == eaters);
}

TEST_CASE(
    "a battle of a raid counts double alone, takes the haul to nothing at worst, and a tie changes nothing") {
    const auto haul_after = [](Roll thrown) {
        return raid_of_three({five, GoHome{0}, GoHome{1}, group::Reveal{}, battle_for_ten, thrown})
            .state()
            .haul;
    };
    CHECK(haul_after({{6, 1}}) == 25);
    CHECK(haul_after({{2, 2}}) == 5);
    CHECK(haul_after({{1, 6}}) == 0);
}

TEST_CASE("going home shows only after the reveal") {
    const Json summary = raid_of_three({five, GoHome{1}}).summary();
    CHECK(summary["aboard"] == Json{0, 1, 2});
    CHECK(summary["scores"] == Json{0, 0, 0});
}

TEST_CASE("a latecomer boards the next trip, and a trip ends when its last raider leaves") {
    Raid game = raid_of_three({five, GoHome{0}, GoHome{1}, group::Reveal{}, group::Join{"D"}});
    CHECK(game.summary()["aboard"] == Json{2});
    SECTION("eaten") {
        game.act(eater);
        CHECK(game.summary()["aboard"] == Json{0, 1, 2, 3});
        CHECK(game.summary()["scores"] == Json{5, 5, 0, 0});
    }
    SECTION("left") {
        game.act(group::Leave{2});
        CHECK(game.summary()["aboard"] == Json{0, 1, 3});
        CHECK(game.summary()["scores"] == Json{5, 5, 0, 5});
    }
    CHECK(game.state().trips == 1);
}

TEST_CASE("the raid remembers feats, those of a raider who brought nothing home too") {
    const Raid game =
        raid_of_three({five, GoHome{0}, group::Reveal{}, five, GoHome{1}, group::Reveal{}, eater});
    CHECK(game.state().deeds[0] == State::Deeds{.best_haul = 5, .first_home = 1});
    CHECK(game.state().deeds[1] == State::Deeds{.best_haul = 10, .close_shaves = 1});
    CHECK(game.state().deeds[2] == State::Deeds{.worst_loss = 10, .eaten = 1, .lone_throws = 1});
}

} // namespace
} // namespace parlour::xob::raid
